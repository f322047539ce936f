n, k = map(int, input().split())
board = ["?"] * n
now = 0
ok = True
for _ in range(k):
    s, c = input().split()
    s = int(s)
    now = (now + s) % n
    if board[now] == "?":
        if c in board:
            ok = False
            break
        board[now] = c
    elif board[now] != c:
        ok = False
        break

if ok:
    for i in range(n):
        print(board[(now - i) % n], end="")
else:
    print("!")
#~ right
