from collections import Counter

n, k = map(int, input().split())
board = ['?'] * n
arrow = 0  #~ unset

while k > 0:
    k -= 1
    temp = input().split()
    s = int(temp[0])
    c = temp[1]
    arrow = (arrow + s) % n
    if board[arrow] != '?' and board[arrow] != c:
        wrong = True
        break
    board[arrow] = c

counter = Counter(board)  #~ duplicate
for key in counter:
    if counter[key] >= 2:  #~ duplicate
        wrong = True

if wrong:  #~ unset
    print('!')
else:
    res = board[:arrow + 1][::-1] + board[arrow + 1:][::-1]
    print(''.join(res))
#~ unset: The flag does not exist when nothing goes wrong.
#~ duplicate: Two unknown cells count as a repeated letter.
#~ false: reading sizing turning storing clash printing
