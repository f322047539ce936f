import sys

n, k = map(int, input().split())
wheel = '?' * n
pos = 0
log = []

for i in range(k):
    s, ch = input().split()
    s = int(s)
    log.append(s)

    for j in range(s):
        pos -= 1
        if pos < 0:
            pos = n - 1

    if wheel[pos] == ch:
        continue

    if wheel[pos] != '?' or ch in wheel:
        print('!')
        sys.exit  #~ printing

    wheel = wheel.replace(wheel[pos], ch, 1)  #~ storing

front = wheel[pos:]
back = wheel[:pos]
# print(front, back)
print(front + back)
#~ storing: replace changes the first matching character of the string, not the one at the position.
#~ printing: sys.exit is named but not called, so the program goes on after printing !.
#~ false: reading sizing turning clash duplicate unset
