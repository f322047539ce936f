def turn(w, s):
    return w[-s:] + w[:-s]


n, k = map(int, input().split())
w = list('?' * n)
ok = 1

for _ in range(k):
    s, c = map(str, input().split())
    s = int(s) % n

    if s == 0: #~ turning clash storing
        continue #~ turning clash storing

    w = turn(w, s)

    if w[0] != '?' and w[0] != c:
        ok = 0
    if c in w[1:]:
        ok = 0
    w[0] = c

if ok == 1:
    print(*w, sep='')
else:
    print('!')
#~ turning: A spin of a multiple of n is skipped altogether, so its letter is neither checked nor stored.
#~ false: reading sizing duplicate printing unset
