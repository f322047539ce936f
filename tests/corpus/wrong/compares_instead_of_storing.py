n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
for _ in range(k):
    s, c = input().split()
    pos = (pos - int(s)) % n
    if wheel[pos] != c and (wheel[pos] != '?' or c in wheel):
        print('!')
        exit()
    wheel[pos] == c  #~ storing
print(''.join(wheel[pos:] + wheel[:pos]))
#~ storing: `==` stands where `=` was meant.
#~ false: reading sizing turning clash duplicate printing unset
