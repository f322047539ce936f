import sys
input = sys.stdin.readline

n, k = map(int, input().split())
wheel = ['?'] * n
pos = 0
ok = True

for _ in range(k):
    s, c = input().split(' ')  #~ reading
    pos = (pos - int(s)) % n
    if wheel[pos] == c:
        continue
    if wheel[pos] != '?' or c in wheel:
        ok = False
        break
    wheel[pos] = c

if ok:
    answer = wheel[pos:] + wheel[:pos]
    print(''.join(answer))
else:
    print('!')
#~ reading: The letter keeps its newline.
#~ false: sizing turning storing clash duplicate unset
