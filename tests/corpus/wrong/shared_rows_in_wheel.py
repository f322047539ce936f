n, k = map(int, input().split())
cand = [[]] * n  #~ sizing
idx = 0

for _ in range(k):
    line = input().split()
    idx = (idx + int(line[0])) % n
    if line[1] not in cand[idx]:
        cand[idx].append(line[1])

result = ''
possible = True
for i in range(n):
    here = cand[idx - i]
    if len(here) == 0:
        result += '?'
    elif len(here) > 1:
        possible = False
    elif here[0] in result:
        possible = False
    else:
        result += here[0]

if possible:
    print(result)
else:
    print('!')
#~ sizing: Every cell is the same list.
#~ false: reading turning clash duplicate printing unset
