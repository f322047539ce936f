n, k = map(int, input().split())
ans = ['?'] * n
p = 0

first = input() #~ reading

for i in range(k - 1): #~ reading
    s, c = input().split()
    p = p - int(s)
    while p < 0:
        p = p + n

    if ans[p] != '?' and ans[p] != c: #~ duplicate
        ans = ['!']
        break
    ans[p] = c #~ duplicate

for i in range(n):
    pass

if ans == ['!']:
    print('!')
else:
    print(ans[p:] + ans[:p]) #~ printing
#~ reading: The first spin is thrown away together with its letter.
#~ duplicate: No check is made for a letter that is already in another cell.
#~ printing: The list itself is printed, with brackets and quotes.
#~ false: sizing turning clash unset
