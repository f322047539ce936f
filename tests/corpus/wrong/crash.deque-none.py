from collections import deque

n, k = map(int, input().split())
wheel = deque([None] * n)  #~ printing
fits = True
for _ in range(k):
    clicks, letter = input().split()
    wheel.rotate(int(clicks))
    if wheel[0] not in (None, letter):
        fits = False
    wheel[0] = letter
known = [cell for cell in wheel if cell]
if len(set(known)) < len(known):
    fits = False
print("".join(wheel) if fits else "!")  #~ printing
#~ printing: Unknown cells stay None, which cannot be joined.
#~ shows: crash
#~ false: reading turning storing clash duplicate unset
