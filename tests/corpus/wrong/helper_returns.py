def play(ring, spins):
    at = 0
    for _ in range(spins):
        step, seen = input().split()
        at = (at - int(step)) % len(ring)
        if ring[at] != seen and (ring[at] != "?" or seen in ring):
            print("!")
            return at  #~ printing
        ring[at] = seen
    return at


cells, spins = map(int, input().split())
ring = ["?"] * cells
last = play(ring, spins)
print("".join(ring[last:] + ring[:last]))  #~ printing
#~ printing: The wheel is printed after the `!`.
#~ false: reading sizing turning storing clash duplicate unset
