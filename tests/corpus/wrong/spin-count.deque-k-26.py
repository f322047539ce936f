from collections import deque

n, k = map(int, input().split())
wheel = deque("?" * n)
fits = True
for _ in range(min(k, 25)):  #~ reading
    clicks, letter = input().split()
    wheel.rotate(int(clicks))
    if wheel[0] not in ("?", letter):
        fits = False
    wheel[0] = letter
known = [cell for cell in wheel if cell != "?"]
if len(set(known)) < len(known):
    fits = False
print("".join(wheel) if fits else "!")
#~ reading: It plays at most 25 spins.
#~ false: sizing turning storing clash duplicate printing unset
