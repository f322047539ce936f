n, k = map(int, input().split())
w = ['?'] * n
for _ in range(k):
    s, c = input().split()
    s = int(s)
    while s > 0:
        last = w[n - 1]
        for i in range(n - 1, 0, -1):
            w[i] = w[i - 1]
        w[0] = last
        s -= 1
    if w[0] != c and w[0] != '?':  #~ duplicate
        print('!')
        exit()
    w[0] = c  #~ duplicate
print(''.join(w))
#~ duplicate: Other cells are never searched.
#~ false: reading sizing turning storing clash printing unset
