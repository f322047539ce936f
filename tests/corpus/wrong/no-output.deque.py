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
known = [cell for cell in wheel if cell != "?"]
if len(set(known)) < len(known):
    fits = False
answer = "".join(wheel) if fits else "!"  #~ printing
#~ printing: The answer is never printed.
#~ false: reading sizing turning storing clash duplicate unset
