import sys
input = sys.stdin.readline

n, k = map(int, input().split())
arr = [input().split() for _ in range(k)]

circle = ['?'] * k #~ sizing
used = []
cur = 0
res = True

for i in range(len(arr)):
    move = int(arr[i][0])
    cur = (cur - move) % len(circle)

    if circle[cur] == '?' and arr[i][1] not in used: #~ clash
        circle[cur] = arr[i][1]
        used.append(arr[i][1])
    else: #~ clash
        res = False
        break

# print(circle, cur)
if res == False:
    print("!")
else:
    print("".join(circle[cur:] + circle[:cur]))
#~ sizing: The wheel is made with K cells and not N.
#~ clash: Stopping on a cell that already holds the same letter falls into the failure branch.
#~ false: reading turning storing duplicate printing unset
