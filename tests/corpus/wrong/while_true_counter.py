slots, turns = map(int, input().split())
face = ["?"] * slots
top = 0
played = 0
broken = False
while True:
    if played == turns:
        break
    clicks, mark = input().split()
    top = (top - int(clicks)) % slots
    if face[top] not in ("?", mark):  #~ duplicate
        broken = True
    face[top] = mark  #~ duplicate
    played += 1
print("!" if broken else "".join(face[top:] + face[:top]))
#~ duplicate: Other cells are never searched.
#~ false: reading sizing turning storing clash printing unset
