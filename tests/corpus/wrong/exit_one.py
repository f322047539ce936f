n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
for _ in range(k):
    s, c = input().split()
    pos = (pos - int(s)) % n
    if wheel[pos] != c and (wheel[pos] != '?' or c in wheel):
        print('!')
        exit(1)  #~ printing
    wheel[pos] = c
print(''.join(wheel[pos:] + wheel[:pos]))
#~ printing: It exits with code 1 after `!`.
#~ shows: exit-code
#~ false: reading sizing turning storing clash duplicate unset
