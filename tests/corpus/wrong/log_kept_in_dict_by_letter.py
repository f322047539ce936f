import sys
input = sys.stdin.readline

N, K = map(int, input().split())

# 글자 : 바뀐 횟수
record = {} #~ reading
for _ in range(K):
    S, alpha = input().split()
    record[alpha] = int(S) #~ reading

wheel = ['?'] * N
arrow = 0
result = None

for alpha, S in record.items(): #~ reading
    arrow = (arrow - S) % N
    if wheel[arrow] not in ('?', alpha):
        result = '!'
        break
    if alpha in wheel and wheel.index(alpha) != arrow:
        result = '!'
        break
    wheel[arrow] = alpha

if result is None:
    result = ''.join(wheel[arrow:] + wheel[:arrow])

print(result)
#~ reading: The log is kept in a dict keyed by letter, so spins that stop on the same letter overwrite each other.
#~ false: sizing turning storing clash printing unset
