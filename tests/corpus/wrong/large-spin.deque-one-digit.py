from collections import deque

n, k = map(int, input().split())
wheel = deque("?" * n)
fits = True
for _ in range(k):
    line = input()
    clicks, letter = line[0], line[-1]  #~ reading
    wheel.rotate(int(clicks))
    if wheel[0] not in ("?", letter):
        fits = False
    wheel[0] = letter
known = [cell for cell in wheel if cell != "?"]
if len(set(known)) < len(known):
    fits = False
print("".join(wheel) if fits else "!")
#~ reading: Only the first digit of S is taken.
#~ shows: large-spin
#~ false: sizing turning storing clash duplicate printing unset
