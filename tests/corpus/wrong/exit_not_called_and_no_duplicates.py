import sys
input = sys.stdin.readline

n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
for _ in range(k):
    s, c = input().split()
    s = int(s)
    at = (at - s) % n
    if wheel[at] not in ("?", c):  #~ duplicate
        print("!")
        sys.exit  #~ clash
    wheel[at] = c  #~ duplicate

answer = wheel[at:] + wheel[:at]
print("".join(answer))
#~ clash: Exit is named but not called, so printing goes on.
#~ duplicate: One letter may be in two cells.
#~ false: reading sizing turning storing unset
