def no_same(wheel):
    for x in wheel:
        if x == '?':
            continue
        if wheel.count(x) > 1:
            return False
        else: #~ duplicate
            return True #~ duplicate
    return True


def solve():
    n, k = map(int, input().split())
    wheel = ['?'] * n
    p = 0

    while k > 0:
        k -= 1
        s, c = input().split()
        p = (p + int(s)) % n
        if wheel[p] not in ('?', c):
            return '!'
        wheel[p] = c

    if not no_same(wheel):
        return '!'

    out = ''
    for i in range(n):
        out += wheel[p - i]
    return out


print(solve())
#~ duplicate: The check returns at the first known letter, so a repeat of any other letter is missed.
#~ false: reading sizing turning storing clash printing unset
