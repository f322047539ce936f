size, turns = map(int, input().split())
hops, marks = [], []
for _ in range(turns):
    row = input()
    hops.append(int(row[0]))  #~ reading
    marks.append(row[-1])
ring = ["?"] * size
ring[0] = marks[-1]
here, stride = 0, hops[-1]
for t in reversed(range(turns - 1)):
    there = (here + stride) % size
    if ring[there] == "?" and marks[t] not in ring:
        ring[there] = marks[t]
    elif ring[there] != marks[t]:
        ring = ["!"]
        break
    here, stride = there, hops[t]
print("".join(ring))
#~ reading: Only the first digit of S is read.
#~ false: sizing turning storing clash duplicate printing unset
