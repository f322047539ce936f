n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
for _ in range(k + 1):  #~ reading
    s, c = input().split()
    pos = (pos - int(s)) % n
    if wheel[pos] != c and (wheel[pos] != '?' or c in wheel):
        print('!')
        exit()
    wheel[pos] = c
print(''.join(wheel[pos:] + wheel[:pos]))
#~ reading: It reads K + 1 spins.
#~ false: sizing turning storing clash duplicate printing unset
