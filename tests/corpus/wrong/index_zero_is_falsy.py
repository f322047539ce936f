N, K = map(int, input().split())

arr = ['?'] * N
where = dict()  # 글자 -> 칸
now = 0
answer = ''

for i in range(K):
    data = input().split()
    S = int(data[0])
    word = data[1]
    now = (now + S) % N

    if arr[now] != '?' and arr[now] != word:
        answer = '!'
        break

    before = where.get(word)
    if before and before != now:  #~ duplicate
        answer = '!'
        break

    arr[now] = word
    where[word] = now

if answer == '':
    for i in range(N):
        answer += arr[now]
        now -= 1

print(answer)
#~ duplicate: A letter remembered in cell 0 counts as never seen, because 0 is false.
#~ false: reading sizing turning storing clash printing unset
