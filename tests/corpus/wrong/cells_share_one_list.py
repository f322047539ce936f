import sys

N, K = map(int, sys.stdin.readline().split())

# 칸마다 나온 글자 모으기
cand = [[]] * N #~ sizing
idx = 0

for _ in range(K):
    S, C = sys.stdin.readline().split()
    idx = (idx - int(S)) % N
    if C not in cand[idx]:
        cand[idx].append(C)

ans = []
bad = False
for i in range(N):
    box = cand[(idx + i) % N]
    if len(box) == 0:
        ans.append('?')
    elif len(box) > 1:
        bad = True
    elif box[0] in ans:
        bad = True
    else:
        ans.append(box[0])

if bad:
    print('!')
else:
    print(*ans, sep='')
#~ sizing: Multiplying the list makes N references to one inner list, so all the cells are the same cell.
#~ false: reading turning clash duplicate printing unset
