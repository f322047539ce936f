import sys

n, k, *log = sys.stdin.read().split()
letters = [""] * int(n)  #~ reading
for i in range(int(k)):
    letters[i] = log[2 * i + 1]
seen = set()
offset = 0
for clicks, letter in reversed(list(zip(log[::2], log[1::2]))):
    seen.add((offset % int(n), letter))
    offset += int(clicks)
wheel = dict(seen)
if len(wheel) < len(seen) or len(set(wheel.values())) < len(seen):
    sys.stdout.write("!")
else:
    sys.stdout.write("".join(wheel.get(i, "?") for i in range(int(n))))
#~ reading: The log has N places, not K.
#~ shows: out-of-bounds
#~ false: sizing turning storing clash duplicate printing unset
