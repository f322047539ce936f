def input(top, mark):  #~ reading
    if face[top] != mark and (face[top] != "?" or mark in face):
        return False
    face[top] = mark
    return True


slots, turns = map(int, input().split())
face = ["?"] * slots
top = 0
for _ in range(turns):
    clicks, mark = input().split()
    top = (top - int(clicks)) % slots
    if not input(top, mark):
        print("!")
        break
else:
    print("".join(face[top:] + face[:top]))
#~ reading: A function of its own hides Python's `input`.
#~ shows: hidden-builtin
#~ false: sizing turning storing clash duplicate printing unset
