n, k = map(int, input().split())
wheel = ["?"] * n
total = 0
possible = True
for _ in range(k):
    s, c = input().split()
    s = int(s)
    total += s
    here = total % n
    if wheel[here] == "?":
        wheel[here] = c
    elif wheel[here] != c:
        possible = False
if wheel.count(c) > 1:  #~ duplicate
    possible = False

if possible:
    for i in range(n):
        print(wheel[(here - i) % n], end="")
else:
    print("!")
#~ duplicate: Only the last letter is checked for a second cell.
#~ false: reading sizing turning storing clash printing unset
