n, k = map(int, input().split())
records = []
for _ in range(k):
    s, c = input().split()
    s = int(s)
    records.append((s, c))

wheel = ["?" * n]  #~ sizing
pos = 0
answer = ""
for s, c in records[::-1]:
    if wheel[pos] != "?":  #~ clash duplicate
        answer = "!"
        break
    wheel[pos] = c  #~ duplicate
    pos = (pos + s) % n

if answer == "":
    answer = "".join(wheel)
print(answer)
#~ sizing: The list has one long string instead of N cells.
#~ clash: A revisit is rejected.
#~ duplicate: One letter may be in two cells.
#~ false: reading turning storing printing unset
