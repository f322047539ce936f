import sys

N, K = map(int, sys.stdin.readline().split())
wheel = [0] * N
total = 0
wrong = 0

for i in range(K):
    S, T = sys.stdin.readline().split()
    total += int(S)
    spot = total % N

    if wheel[spot] == 0: #~ duplicate
        wheel[spot] = T #~ duplicate
        last = spot #~ printing
    elif wheel[spot] != T:
        wrong += 1

if wrong:
    print("!")
else:
    for i in range(N):
        x = wheel[(last - i) % N] #~ printing
        if x == 0:
            print("?", end="")
        else:
            print(x, end="")
#~ printing: last is updated only when a new letter is written, so after a final revisit the output starts at the wrong cell.
#~ duplicate: It never tests whether the letter is in another cell.
#~ false: reading sizing storing clash unset
