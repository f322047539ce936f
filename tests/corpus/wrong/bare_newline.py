cells, spins = map(int, input().split())
ring = ["?"] * cells
at = 0
for _ in range(spins):
    step, seen = input().split()
    at = (at - int(step)) % cells
    if ring[at] != seen and (ring[at] != "?" or seen in ring):
        print("!")
        raise SystemExit
    ring[at] = seen
for mark in ring[at:] + ring[:at]:
    print(mark, end="")
    print()  #~ printing
#~ printing: A line end follows each cell.
#~ false: reading sizing turning storing clash duplicate unset
