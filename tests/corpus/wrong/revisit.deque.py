from collections import deque

n, k = map(int, input().split())
wheel = deque("?" * n)
fits = True
for _ in range(k):
    clicks, letter = input().split()
    wheel.rotate(int(clicks))
    if wheel[0] != "?":  #~ clash
        fits = False
    wheel[0] = letter
known = [cell for cell in wheel if cell != "?"]
if len(set(known)) < len(known):
    fits = False
print("".join(wheel) if fits else "!")
#~ clash: A revisit is rejected.
#~ false: reading sizing turning storing duplicate printing unset
