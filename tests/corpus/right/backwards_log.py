import sys

a, b = [int(x) for x in input().split()]
log = []
for _ in range(b):
    x, y = input().split()
    log.append((int(x), y))

res = [None] * a
p = 0
for i in range(b - 1, -1, -1):
    move, alpha = log[i]
    if res[p] is not None and res[p] != alpha:
        print("!")
        sys.exit()
    res[p] = alpha
    p = (p + move) % a

for i in range(a):
    for j in range(i + 1, a):
        if res[i] is not None and res[i] == res[j]:
            print("!")
            sys.exit()

answer = ""
for item in res:
    if item is None:
        answer += "?"
    else:
        answer += item
print(answer)
#~ right
