n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
for _ in range(k):
    s, c = input().split()
    pos = (pos - int(s)) % n
    if wheel[pos] != c or (wheel[pos] != '?' or c in wheel):  #~ clash
        print('!')
        exit()
    wheel[pos] = c
print(''.join(wheel[pos:] + wheel[:pos]))
#~ clash: `or` stands where `and` was meant.
#~ false: reading sizing turning storing printing unset
