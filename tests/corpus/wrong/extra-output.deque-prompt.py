from collections import deque

n, k = map(int, input("N과 K를 입력하세요: ").split())  #~ printing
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
print("".join(wheel) if fits else "!")
#~ printing: The prompt is output.
#~ false: reading sizing turning storing clash duplicate unset
