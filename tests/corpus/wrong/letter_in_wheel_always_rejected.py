from collections import deque

n, k = map(int, input().split())
wheel = deque("?" * n)
for _ in range(k):
    s, c = input().split()
    s = int(s)
    wheel.rotate(s)
    if c in wheel:  #~ duplicate
        print("!")
        break
    elif wheel[0] == "?":
        wheel[0] = c
    elif wheel[0] != c:
        print("!")
        break
else:
    print("".join(wheel))
#~ duplicate: A letter seen again in its own cell is rejected.
#~ false: reading sizing turning storing clash printing unset
