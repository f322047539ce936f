def has_same(board):
    for x in board:
        if x != "" and board.count(x) > 1:
            return True
    return False


def solution(n, records):
    board = ["" for _ in range(n)]
    idx = 0
    for record in records:
        idx = (idx + int(record[0])) % n
        if board[idx] != "" and board[idx] != record[1]:
            return "!"
        board[idx] = record[1]

    if has_same(board):
        return "!"

    answer = ""
    for i in range(n):
        if board[idx - i] == "":
            answer += "?"
        else:
            answer += board[idx - i]
    return answer


N, K = map(int, input().split())
arr = [list(input().split()) for _ in range(K)]
print(solution(N, arr))
#~ right
