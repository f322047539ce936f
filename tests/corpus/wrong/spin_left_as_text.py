n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
for _ in range(k):
    s, c = input().split()  #~ reading
    pos = (pos - s) % n  #~ reading
    if wheel[pos] != c and (wheel[pos] != '?' or c in wheel):
        print('!')
        exit()
    wheel[pos] = c
print(''.join(wheel[pos:] + wheel[:pos]))
#~ reading: S is never made a number.
#~ shows: crash
#~ false: sizing storing clash duplicate printing unset
