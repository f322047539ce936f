def advance(top, clicks, mark):  #~ turning
    top += clicks
    top %= slots
    if face[top] != mark and (face[top] != "?" or mark in face):
        print("!")
        raise SystemExit
    face[top] = mark


slots, turns = map(int, input().split())
face = ["?"] * slots
top = 0
for _ in range(turns):
    clicks, mark = input().split()
    advance(top, int(clicks), mark)  #~ turning
print("".join(face[(top - d) % slots] for d in range(slots)))
#~ turning: The change to `top` never reaches the caller.
#~ shows: parameter-copy
#~ false: reading sizing storing clash duplicate printing unset
