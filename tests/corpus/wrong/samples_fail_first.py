size, turns = map(int, input().split())
ring = ["?"] * size
at = 0
for _ in range(turns):
    hops, mark = input().split()
    at = (at + int(hops)) % size
    if ring[at] not in ("?", mark):
        print("!")
        break
    ring[at] = mark  #~ duplicate
else:
    print("".join(reversed(ring)))  #~ printing
#~ duplicate: There is no check.
#~ printing: It starts from the end of the list.
#~ false: reading sizing turning storing clash unset
