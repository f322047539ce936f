import sys

lines = sys.stdin.read().splitlines()
N, K = map(int, lines[0].split())

# 칸마다 나온 글자를 모은다
cells = [[]] * N  #~ sizing
cur = 0

for line in lines[1:K + 1]:
    s, alpha = line.split()
    cur = (cur - int(s)) % N
    if alpha not in cells[cur]:  #~ duplicate
        cells[cur].append(alpha)  #~ duplicate

out = []
bad = False
for i in range(N):
    cell = cells[(cur + i) % N]
    if len(cell) == 0:
        out.append('?')
    elif len(cell) == 1:  #~ duplicate
        out.append(cell[0])  #~ duplicate
    else:
        bad = True

if bad:
    print('!')
else:
    print(''.join(out))
#~ sizing: [[]] * N makes one list shared by all N cells.
#~ duplicate: It never looks whether the letter already stands in another cell.
#~ false: reading turning clash printing unset
