import sys
from collections import deque

input = sys.stdin.readline

n, k = map(int, input().split())
wheel = deque(["?"] * n)
flag = True

for _ in range(k):
    s, ch = input().split()
    wheel.rotate(int(s))  # 시계 방향으로 회전

    if wheel[0] == "?":
        if ch in wheel:  # 이미 다른 칸에 있는 글자
            flag = False
            break
        wheel[0] = ch
    elif wheel[0] == ch:
        continue
    else:
        flag = False
        break

if flag:
    print(*wheel, sep="")
else:
    print("!")
#~ right
