from collections import deque

N, K = map(int, input().split())
dq = deque('?' * N)
flag = True
count = 0

while True:
    try:
        line = input().split()
    except EOFError:
        break
    if len(line) < 2:
        continue
    count += 1

    dq.rotate(int(line[0]))
    if dq[0] not in ('?', line[1]):
        flag = False
    dq[0] = line[1]

known = []
for x in dq:
    if x != '?':
        known.append(x)

if len(known) != len(set(known)):
    flag = False

if flag:
    print(*dq, sep='')
else:
    print('!')
#~ right: while True until the input ends, deque.rotate, duplicates checked afterwards
