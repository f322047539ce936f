n, k = map(int, input().split())
wheel = [0] * n  #~ printing
pos = 0
for _ in range(k):
    s, c = input().split()
    pos = (pos - int(s)) % n
    if wheel[pos] != c and (wheel[pos] != 0 or c in wheel):
        print('!')
        exit()
    wheel[pos] = c
print(wheel[pos:] + wheel[:pos])  #~ printing
#~ printing: It prints the list itself, with 0 for an unknown cell.
#~ false: reading turning storing clash duplicate unset
