from collections import deque

n, k = map(int, input().split())
q = deque(['?'] * n)
impossible = False
turns = 0


def write(c):  #~ clash
    if q[0] == '?':
        q[0] = c
    elif q[0] != c:
        impossible = True  #~ clash


while k > 0:
    k -= 1
    s, c = input().split()
    q.rotate(int(s))
    write(c)
    turns += 1

# 중복 검사
for c in q:
    if c != '?' and q.count(c) > 1:
        impossible = True

if impossible:
    print('!')
else:
    print(''.join(q))
#~ clash: Without global, the function sets a local flag, so a clash is forgotten.
#~ false: reading sizing turning storing duplicate printing unset
