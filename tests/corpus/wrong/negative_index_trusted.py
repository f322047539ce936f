N, K = map(int, input().split())

board = ['?' for i in range(N)]
now = 0
possible = True

for i in range(K):
    data = input().split()
    S = int(data[0])
    alpha = data[1]

    # 바퀴 돌리기
    now -= S % N #~ turning

    if board[now] == '?':
        if alpha in board:
            possible = False
            break
        board[now] = alpha
    elif board[now] != alpha:
        possible = False
        break

if possible:
    result = []
    for i in range(N):
        result.append(board[(now + i) % N])
    print(''.join(result))
else:
    print('!')
#~ turning: The position is never wrapped, so it drifts below -N and the index fails.
#~ false: reading sizing storing clash duplicate printing unset
