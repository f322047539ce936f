# 백준 2840 행운의 바퀴
import sys

N, K = map(int, sys.stdin.readline().split())
moves = []
letters = []
for i in range(K):
    a, b = sys.stdin.readline().rstrip().split()
    moves.append(int(a))
    letters.append(b)

# 마지막 기록부터 거꾸로 본다
dic = {}
now = 0
while moves:
    alpha = letters.pop()
    if now in dic and dic[now] != alpha:
        print("!")
        sys.exit(0)
    dic[now] = alpha
    now += moves.pop()
    now %= N

if len(set(dic.values())) != len(dic):
    print("!")
else:
    for i in range(N):
        print(dic.get(i, "?"), end="")
    print()
#~ right
