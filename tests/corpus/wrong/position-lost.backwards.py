import sys

n, k, *log = sys.stdin.read().split()
seen = set()
for clicks, letter in reversed(list(zip(log[::2], log[1::2]))):
    seen.add(((int(log[-2]) - int(clicks)) % int(n), letter))  #~ turning
wheel = dict(seen)
if len(wheel) < len(seen) or len(set(wheel.values())) < len(seen):
    sys.stdout.write("!")
else:
    sys.stdout.write("".join(wheel.get(i, "?") for i in range(int(n))))
#~ turning: The spins are not added up.
#~ false: reading sizing storing clash duplicate printing unset
