import sys
from collections import deque

input = sys.stdin.readline

n, k = map(int, input().split())
wheel = deque(['?'] * n)
possible = True

for _ in range(k):
    s, ch = input().split()
    s = int(s)

    # 시계 방향 회전
    wheel.rotate(s)

    if wheel[0] == '?': #~ duplicate
        wheel[0] = ch #~ duplicate
    elif wheel[0] == ch:
        pass
    else:
        possible = False
        break
    # print(wheel)

if possible:
    print(''.join(wheel))
else:
    print('!')
#~ duplicate: An empty cell takes the letter even when that letter is already elsewhere on the wheel.
#~ false: reading sizing turning storing clash printing unset
