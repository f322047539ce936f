n, k = map(int, input().split())
board = ["?" for _ in range(n)]
cur = 0
flag = False
for i in range(k):
    s, c = input().split()
    s = int(s)
    cur = (cur + s) % n
    if board[cur] == "?" or c:  #~ clash
        board[cur] = c
    else:
        flag = True

for ch in board:
    if ch != "?" and board.count(ch) > 1:
        flag = True

if flag:
    print("!")
else:
    result = [board[cur - i] for i in range(n)]
    print(*result)  #~ printing
#~ clash: The letter alone makes the test true.
#~ printing: Spaces are printed between the letters.
#~ false: reading sizing turning storing duplicate unset
