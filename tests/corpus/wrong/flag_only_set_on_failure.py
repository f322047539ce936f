N, K = map(int, input().split())
wheel = [''] * N
start = 0

for turn in range(K):
    S, W = map(str, input().split())
    S = int(S)

    for j in range(S):
        start += 1
        if start == N:
            start = 0

    if wheel[start] == '' or wheel[start] == W:
        wheel[start] = W
    else:
        impossible = True #~ unset

for a in range(N):
    for b in range(a):
        if wheel[a] != '' and wheel[a] == wheel[b]:
            impossible = True #~ unset

if impossible: #~ unset
    print('!')
else:
    text = ''
    for j in range(N):
        text = text + wheel[start - j] #~ printing
    print(text)
#~ unset: impossible gets a value only on failure, so a consistent log ends in a NameError.
#~ printing: Unknown cells are printed as nothing and not as question marks.
#~ false: reading turning storing clash duplicate
