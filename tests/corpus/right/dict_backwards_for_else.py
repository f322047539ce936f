n, k = map(int, input().split())

log = []
for i in range(k):
    a, b = input().split()
    log.append((int(a), b))

board = {}
sum = 0
temp = 0

# 뒤에서부터 보면 0번이 화살표
for step, letter in reversed(log):
    if board.setdefault(sum % n, letter) != letter:
        print("!")
        break
    if list(board.values()).count(letter) > 1:
        print("!")
        break
    sum += step
else:
    answer = ""
    for i in range(n):
        answer += board.get(i, "?")
    print(answer)

for key in board:
    # print(key, board[key])
    pass
#~ right: log played backwards into a dict, for-else, a harmlessly hidden built-in
