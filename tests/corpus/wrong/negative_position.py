n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0

for i in range(k):
    s, c = input().split()
    s = int(s)
    pos = pos - s  #~ turning
    if pos >= n:  #~ turning
        pos = pos - n
    # 같은 글자는 두 번 나오면 안 됨
    if c in wheel and wheel[pos] != c:
        print('!')
        exit()
    elif wheel[pos] != '?' and wheel[pos] != c:
        print('!')
        exit()
    else:
        wheel[pos] = c

for i in range(pos, n):
    print(wheel[i], end='')
for i in range(0, pos):
    print(wheel[i], end='')
#~ turning: The position goes negative and is not wrapped.
#~ shows: parting
#~ false: reading sizing storing clash duplicate printing unset
