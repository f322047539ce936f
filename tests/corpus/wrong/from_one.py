cells, spins = map(int, input().split())
ring = ["?"] * (cells + 1)
at = cells
fits = True
for _ in range(spins):
    step, seen = input().split()
    at += int(step)
    if at > cells:  #~ turning
        at -= cells  #~ turning
    if ring[at] != seen and (ring[at] != "?" or seen in ring):
        fits = False
    ring[at] = seen
print("".join(ring[at:0:-1] + ring[:at:-1]) if fits else "!")
#~ turning: The position wraps only once.
#~ false: reading sizing storing clash duplicate printing unset
#~ shows: large-spin
