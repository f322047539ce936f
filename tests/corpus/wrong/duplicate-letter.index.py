n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
for _ in range(k):
    clicks, letter = input().split()
    at = (at - int(clicks)) % n
    if wheel[at] == letter:
        continue
    if wheel[at] != "?":  #~ duplicate
        print("!")
        exit()
    wheel[at] = letter  #~ duplicate
print("".join(wheel[at:] + wheel[:at]))
#~ duplicate: Other cells are never searched.
#~ false: reading sizing turning storing clash printing unset
