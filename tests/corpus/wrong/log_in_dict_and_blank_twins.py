n, k = map(int, input().split())
spins = {}  #~ reading
for _ in range(k):
    s, c = input().split()
    s = int(s)
    spins[c] = s  #~ reading

wheel = ["?"] * n
at = 0
bad = False
for c, s in spins.items():
    at = (at - s) % n
    if wheel[at] != "?" and wheel[at] != c:
        bad = True
    wheel[at] = c

if len(set(wheel)) < n:  #~ duplicate
    bad = True

if bad:
    print("!")
else:
    print("".join(wheel[at:] + wheel[:at]))
#~ reading: Spins with the same letter overwrite each other.
#~ duplicate: Two unknown cells count as a repeated letter.
#~ false: sizing turning storing clash printing unset
