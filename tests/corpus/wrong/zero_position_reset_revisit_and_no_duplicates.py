import sys
input = sys.stdin.readline

n, k = map(int, input().split())
spins = []
for _ in range(k):
    s, c = input().split()
    spins.append([int(s), c])

wheel = [0] * n
idx = 0
check = True
for s, c in spins:
    idx += s
    if idx >= n:
        idx = 0  #~ turning
    if wheel[idx] == 0:  #~ clash duplicate
        wheel[idx] = c  #~ duplicate
    else:  #~ clash
        check = False  #~ clash

if not check:  #~ duplicate
    print("!")
else:
    for i in range(idx, idx - n, -1):
        if wheel[i] == 0:
            print("?", end="")
        else:
            print(wheel[i], end="")
    print()
#~ turning: A spin past the end always stops on cell zero.
#~ clash: A revisit with the same letter is rejected.
#~ duplicate: Nothing rejects one letter in two cells.
#~ false: reading sizing storing printing unset
