n, k = map(int, input().split())
arr = ['?' for i in range(n)]
cur = 0
total = 0

for i in range(k):
    num, alpha = input().split()
    num = int(num)
    total += num
    cur = total % n
    if arr[cur] == '?':  #~ duplicate
        arr[cur] = alpha  #~ duplicate
    elif arr[cur] == alpha:
        pass
    else:
        print('!')  #~ clash printing
        break  #~ clash printing

ans = ''
for i in range(n):
    ans += arr[cur - i]
print(ans)  #~ printing
#~ clash: After a clash the wheel is printed too.
#~ duplicate: Nothing rejects one letter in two cells.
#~ false: reading sizing turning storing unset
