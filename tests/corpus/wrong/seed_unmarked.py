size, turns = map(int, input().split())
ring = ["?"] * size
taken = set()  #~ duplicate
ring[0] = input().split()[1]  #~ duplicate
at = 0
for _ in range(turns - 1):
    hops, mark = input().split()
    at = (at - int(hops)) % size
    if ring[at] == "?":
        if mark in taken:
            print("!")
            break
        ring[at] = mark
        taken.add(mark)
    elif ring[at] != mark:
        print("!")
        break
else:
    print("".join(ring[at:] + ring[:at]))
#~ duplicate: The first letter is never added to the set.
#~ false: reading sizing turning storing clash printing unset
