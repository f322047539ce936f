from collections import deque

N, K = map(int, input().split())
q = deque('?' * N)
fail = False


def spin(s, c):
    for _ in range(s):
        q.append(q.popleft())

    if q[0] == '?':
        q[0] = c
    elif q[0] != c:
        fail = True #~ clash


for _ in range(K):
    s, c = input().split()
    spin(int(s), c)

letters = [x for x in q if x != '?']
if len(letters) != len(set(letters)):
    fail = True

if fail:
    print('!')
else:
    q.reverse() #~ printing
    print(''.join(q)) #~ printing
#~ clash: Without global, the function sets a local fail and the clash is lost.
#~ printing: Reversing the whole deque puts the cell under the pointer last and not first.
#~ false: reading sizing storing duplicate unset
