import sys
input = sys.stdin.readline

n, k = map(int, input().split())
board = [0] * n
p = 0
check = True

for _ in range(k):
    num, str = input().split()  #~ printing
    p = (p - int(num)) % n

    if board[p] == 0 and str not in board:  #~ printing
        board[p] = str  #~ printing
    elif board[p] != str:  #~ printing
        check = False
        break

result = []
for i in range(n):
    x = board[(p + i) % n]
    if x == 0:
        result.append('?')
    else:
        result.append(x)

if check:
    print(''.join(map(str, result)))  #~ printing
else:
    print('!')
#~ printing: The letter is kept in a variable named str, which hides the built-in that the last print needs.
#~ false: sizing turning storing clash duplicate unset
