n, k = map(int, input().split())
wheel = ["."] * n  #~ sizing
at = 0
for _ in range(k):
    clicks, letter = input().split()
    at = (at - int(clicks)) % n
    if wheel[at] != letter and wheel[at] != "?":  #~ sizing duplicate
        print("!")
        break
    wheel[at] = letter  #~ duplicate
else:
    print("".join(wheel[at:] + wheel[:at]))
#~ sizing: Cells start as `.`, and the test looks for `?`.
#~ duplicate: Other cells are never searched.
#~ false: reading turning storing unset
