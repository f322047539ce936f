from collections import deque

N, K = map(int, input().split())
q = deque()
for i in range(N):
    q.append('?')

flag = 0
for i in range(K):
    S, C = input().split()
    S = int(S)
    q.rotate(S)
    # print(q)
    if q[0] == '?' or C:  #~ clash
        q[0] = C
    else:
        flag = 1
        break

letters = [x for x in q if x != '?']
if len(letters) != len(set(letters)):
    flag = 1

if flag == 1:
    print('!')
else:
    for x in q:
        print(x, end='')
#~ clash: The test is always true, so a filled cell is overwritten.
#~ false: reading sizing turning duplicate printing unset
