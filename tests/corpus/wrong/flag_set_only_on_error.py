import sys

read = sys.stdin.readline

n, k = map(int, read().split())
pan = ['?' for i in range(n)]
used = []
index = 0

for i in range(k):
    s, al = read().split()
    index = (index - int(s)) % n

    if pan[index] == al:
        continue
    if pan[index] != '?' or al in used:
        error = True #~ unset
        break

    pan[index] = al
    used.append(al)

if error: #~ unset
    print('!')
else:
    # 화살표가 가리키는 곳부터
    start = pan.index(used[-1]) #~ printing
    print(''.join(pan[start:] + pan[:start]))
#~ unset: error gets a value only when there is a contradiction, so a consistent log raises NameError.
#~ printing: It starts at the last newly written letter, which is not the pointer's cell when the last spin is a revisit.
#~ false: reading sizing turning storing clash duplicate
