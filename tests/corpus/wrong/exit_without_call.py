import sys
from collections import deque

input = sys.stdin.readline

n, k = map(int, input().split())
wheel = deque(['?'] * n)

for _ in range(k):
    s, ch = input().split()
    wheel.rotate(int(s))
    # print(wheel)

    if wheel[0] == ch:
        continue

    if wheel[0] != '?':
        print('!')
        sys.exit #~ printing
    elif ch in wheel:
        print('!')
        sys.exit #~ printing
    else:
        wheel[0] = ch

answer = ''
for w in wheel:
    answer += w
print(answer)
#~ printing: sys.exit is named but not called, so the program goes on and prints more after the !.
#~ false: reading sizing turning storing unset
