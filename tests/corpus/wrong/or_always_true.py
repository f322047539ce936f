n, k = input().split()
n = int(n)
k = int(k)

li = []
for i in range(n):
    li.append('?')

point = 0
flag = 0

for i in range(k):
    s, a = input().split()
    point = (point + int(s)) % n #~ turning

    if li[point] == '?' or a: #~ clash duplicate
        li[point] = a #~ duplicate
    else:
        flag = 1

if flag == 1:
    print('!')
else:
    new = li[point:] + li[:point] #~ printing
    for i in new:
        print(i, end='')
#~ clash: The condition ends in a bare `or a`, which is always true, so a clash is never seen.
#~ duplicate: It never checks whether the letter is in another cell.
#~ printing: It moves forwards and prints forwards, so the wheel is the wrong way round.
#~ false: reading sizing storing unset
