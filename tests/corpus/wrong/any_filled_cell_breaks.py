from collections import deque

n, k = map(int, input().split())
q = deque()
for i in range(n):
    q.append("?")

moves = []
for i in range(k):
    a, b = input().split()
    moves.append([int(a), b])

for m in moves:
    for j in range(m[0]):
        q.appendleft(q.pop())

    if q[0] == "?": #~ clash duplicate
        q[0] = m[1] #~ duplicate
    else: #~ clash
        print("!") #~ printing
        break #~ printing

temp = list(q)
result = ""
for t in temp:
    result = result + t
print(result) #~ printing
#~ clash: A filled cell gives ! even when it holds the same letter.
#~ duplicate: A letter already on the wheel may be written into a second cell.
#~ printing: The wheel is printed after the ! as well.
#~ false: reading sizing turning storing unset
