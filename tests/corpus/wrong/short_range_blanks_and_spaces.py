from collections import Counter

size, cnt = map(int, input().split())
circle = []
for i in range(size):
    circle.append('?')

arrow = 0
flag = 0

for i in range(1, cnt):  #~ reading
    move, letter = input().split()
    arrow += int(move)
    arrow %= size

    if circle[arrow] == '?' or circle[arrow] == letter:
        circle[arrow] = letter
    else:
        flag = 1

counter = Counter(circle)  #~ duplicate
for key in counter:
    if counter[key] >= 2:  #~ duplicate
        flag = 1

if flag == 1:
    print('!')
else:
    for i in range(size):
        print(circle[arrow - i], end=' ')  #~ printing
#~ reading: range(1, cnt) plays one spin too few.
#~ duplicate: Several ? are counted as a repeated letter.
#~ printing: A space is printed after every cell.
#~ false: sizing turning storing clash unset
