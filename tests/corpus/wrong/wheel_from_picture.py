slots, turns = map(int, input().split())
face = list("HONITAVR")  #~ sizing
top = 0
for _ in range(turns):
    clicks, mark = input().split()
    top = (top - int(clicks)) % slots
    face[top] = mark  #~ clash duplicate
print("".join(face[top:] + face[:top]))
#~ sizing: It starts from eight letters, not N unknown cells.
#~ clash: A cell that holds another letter is overwritten.
#~ duplicate: Other cells are never searched.
#~ false: reading turning storing printing unset
