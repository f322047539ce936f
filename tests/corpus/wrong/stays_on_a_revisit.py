n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
for _ in range(k):
    s, c = input().split()
    if wheel[(pos - int(s)) % n] == c:  #~ turning
        continue  #~ turning
    pos = (pos - int(s)) % n  #~ turning
    if wheel[pos] != c and (wheel[pos] != '?' or c in wheel):
        print('!')
        exit()
    wheel[pos] = c
print(''.join(wheel[pos:] + wheel[:pos]))
#~ turning: The position is not moved on a revisit.
#~ false: reading sizing storing clash duplicate printing unset
