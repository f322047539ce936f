n, k = map(int, input().split())
roulette = ['?'] * n
p = 0
flag = True

for _ in range(k):
    num, word = input().split()
    p = (p + int(num)) % n #~ turning

    if roulette[p] == '?' or roulette[p] == word:
        roulette[p] = word
    else:
        flag = False

# 중복 확인
if len(set(roulette)) != len(roulette): #~ duplicate
    flag = False

if flag == False:
    print('!')
else:
    answer = ''
    for i in range(p, n): #~ printing
        answer += roulette[i]
    for i in range(0, p): #~ printing
        answer += roulette[i]
    print(answer)
#~ duplicate: Several question marks make the set smaller too, so they count as a repeated letter.
#~ printing: The pointer moves up the list and the list is printed upwards, so the wheel is read anticlockwise.
#~ false: reading sizing storing clash unset
