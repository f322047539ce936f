cells, spins = map(int, input().split())
ring = ["?"] * cells
at = 0
fits = True
for _ in range(spins):
    step, seen = input().split()
    at = (at - int(step)) % cells
    print(at)  #~ printing
    if ring[at] not in ("?", seen):
        fits = False
    ring[at] = seen  #~ duplicate
print(ring[at:] + ring[:at] if fits else "!")  #~ printing
#~ duplicate: There is no check.
#~ printing: It prints each position, and then the list itself.
#~ false: reading sizing turning storing clash unset
