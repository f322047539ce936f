N, K = map(int, input().split())
board = ['?' for _ in range(N)]
fail = False


def write(pos, letter): #~ clash
    if board[pos] == '?':
        board[pos] = letter
    elif board[pos] != letter:
        fail = True #~ clash


pos = 0
for i in range(K):
    data = input().split()
    pos = (pos - int(data[0])) % N
    write(pos, data[1])

for x in board:
    if x != '?' and board.count(x) >= 2:
        fail = True

if fail:
    print("!")
else:
    answer = board[pos:] + board[:pos]
    for x in answer:
        print(x, end="")
    print()
#~ clash: write assigns to a local variable fail for lack of global, so a clash is lost.
#~ false: reading sizing turning storing duplicate printing unset
