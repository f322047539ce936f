n, k = map(int, input().split())
logs = []
for _ in range(k):
    a, b = input().split()
    logs.append((int(a), b))

wheel = '?' * n
cnt = 0

for step, letter in logs:
    # 뒤에서 step개를 앞으로
    wheel = wheel[-step:] + wheel[:-step] #~ turning
    cnt += 1

    head = wheel[0]
    rest = wheel[1:]

    if head != '?' and head != letter:
        print('!')
        break
    if letter in rest:
        print('!')
        break

    wheel = letter + rest
else:
    print(wheel)
#~ turning: S is not reduced modulo N, so the slices do not turn the wheel at all when S is greater than N.
#~ shows: large-spin
#~ false: reading sizing storing clash duplicate printing unset
