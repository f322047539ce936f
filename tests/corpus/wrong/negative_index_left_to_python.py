import sys


def solution():
    n, k = map(int, sys.stdin.readline().split())
    log = [sys.stdin.readline().split() for _ in range(k)]

    wheel = ["?"] * n
    idx = 0

    for s, c in log:
        idx -= int(s) % n #~ turning

        if wheel[idx] == c:
            continue
        if wheel[idx] != "?" or c in wheel:
            return "!"
        wheel[idx] = c

    res = []
    for i in range(n):
        res.append(wheel[(idx + i) % n])
    return "".join(res)


print(solution())
#~ turning: Only the step is reduced modulo n, so the index drifts below -n and Python raises IndexError.
#~ false: reading sizing storing clash duplicate printing unset
