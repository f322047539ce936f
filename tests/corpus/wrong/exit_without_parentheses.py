n, k = map(int, input().split())

lst = []
for i in range(n):
    lst.append('?')

now = 0
cnt = 0
while k > 0:
    k -= 1
    a, b = input().split()
    now = (now + int(a)) % n

    if lst[now] != '?' and lst[now] != b:
        print('!')
        exit #~ printing
    elif lst[now] == '?' and b in lst:
        print('!')
        exit #~ printing
    else:
        lst[now] = b
        cnt += 1

ans = ''
for i in range(n):
    ans += lst[now - i]
print(ans)
#~ printing: exit is named but not called, so the program goes on after printing !.
#~ false: reading sizing turning storing clash duplicate unset
