import sys
from collections import deque

read = sys.stdin.readline


def solve():
    size, turns = map(int, read().split())
    q = deque("?" for _ in range(size))
    seen = set()
    for _ in range(turns):
        parts = read().split()
        step = int(parts[0])
        ch = parts[1]
        for _ in range(step):
            q.appendleft(q.pop())
        if q[0] == ch:
            continue
        if q[0] != "?" or ch in seen:
            return "!"
        q[0] = ch
        seen.add(ch)
    return "".join(q)


print(solve())
#~ right
