def solution():
    n, k = map(int, input().split())
    spins = []
    for _ in range(k):
        a, b = input().split()
        spins.append([int(a), b])

    wheel = ['?'] * n
    idx = 0

    for s, c in spins:
        idx = (idx + s) % n  #~ turning printing

        if wheel[idx] != '?':  #~ clash
            return '!'

        for j in range(n):
            if j != idx and wheel[j] == c:
                return '!'

        wheel[idx] = c

    ans = ''
    # 화살표부터 시계방향
    for i in range(idx, idx + n):  #~ printing turning
        ans += wheel[i % n]  #~ printing turning
    return ans


print(solution())
#~ clash: Any filled cell is rejected, even when it holds the same letter.
#~ printing: The position moves forwards and the wheel is read forwards too, so it comes out the wrong way round.
#~ false: reading sizing storing duplicate unset
