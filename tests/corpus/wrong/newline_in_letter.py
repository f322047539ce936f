import sys
n, k = map(int, sys.stdin.readline().split())
wheel = ['?'] * n
pos = 0
for _ in range(k):
    s, c = sys.stdin.readline().split(' ')  #~ reading
    pos = (pos - int(s)) % n
    if wheel[pos] == c:
        continue
    if wheel[pos] != '?' or c in wheel:
        print('!')
        break
    wheel[pos] = c
else:
    print(''.join(wheel[pos:] + wheel[:pos]))
#~ reading: The letter keeps its line end.
#~ printing: So line ends are printed between the cells.
#~ false: sizing turning storing clash duplicate unset
