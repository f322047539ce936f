import sys

tokens = sys.stdin.read().split()
size = int(tokens[0])
count = int(tokens[1])
steps = [int(x) for x in tokens[2::2]]
letters = tokens[3::2]

letter_at = {}
place_of = {}
total = 0

for t in range(count):
    total += steps[t]
    place = total % size
    alpha = letters[t]
    if letter_at.get(place, alpha) != alpha:
        print("!")
        break
    if place_of.get(alpha, place) != place:
        print("!")
        break
    letter_at[place] = alpha
    place_of[alpha] = place
else:
    answer = ""
    for t in range(size):
        answer += letter_at.get((total - t) % size, "?")
    print(answer)
#~ right
