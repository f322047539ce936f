import sys

N, K = map(int, sys.stdin.readline().split())
records = [sys.stdin.readline().split() for _ in range(K)]

wheel = list("?" * N)


def turn(count):
    for _ in range(count):
        wheel.append(wheel.pop(0))  #~ turning


for count, letter in records:
    turn(int(count))
    if letter in wheel:  #~ duplicate
        print("!")
        sys.exit()
    if wheel[0] != "?" and wheel[0] != letter:
        print("!")
        sys.exit()
    wheel[0] = letter

print(*wheel, sep="")  #~ printing
#~ turning: The wheel is rotated the wrong way.
#~ duplicate: A letter seen again in its own cell counts as a duplicate.
#~ false: reading sizing storing unset
