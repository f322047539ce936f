from collections import deque

n, k = map(int, input().split())
wheel = deque("?" * n)
fits = True
for _ in range(k):
    clicks, letter = input().split()
    wheel.rotate(int(clicks))
    if wheel[0] not in ("?", letter):
        fits = False
    wheel[0] = letter
known = list(wheel)  #~ duplicate
if len(set(known)) < len(known):  #~ duplicate
    fits = False
print("".join(wheel) if fits else "!")
#~ duplicate: `?` counts as a letter.
#~ false: reading sizing turning storing clash printing unset
