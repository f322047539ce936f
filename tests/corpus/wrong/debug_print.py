slots, turns = map(int, input().split())
face = ["?"] * (slots + 1)
top = 1
broken = False
for _ in range(turns):
    clicks, mark = input().split()
    top = (top - 1 + int(clicks)) % slots + 1
    if face[top] != mark and (face[top] != "?" or mark in face):
        broken = True
    face[top] = mark
print(face, broken)  #~ printing
if broken:
    print("!")
else:
    del face[0]
    face.reverse()
    start = face.index(mark)
    for shown in face[start:]:
        print(shown, end="")
    for shown in face[:start]:
        print(shown, end="")
#~ printing: A debug print is left in.
#~ false: reading sizing turning storing clash duplicate unset
