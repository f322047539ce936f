import sys

n, k, *log = sys.stdin.read().split()
seen = set()
offset = 0
for clicks, letter in reversed(list(zip(log[::2], log[1::2]))):
    seen.add((offset % int(n), letter))  #~ clash
    offset += int(clicks)
wheel = dict(seen)  #~ clash
if len({letter for _, letter in seen}) < len(seen):  #~ clash
    sys.stdout.write("!")
else:
    sys.stdout.write("".join(wheel.get(i, "?") for i in range(int(n))))
#~ clash: Two letters at one offset are never looked for.
#~ false: reading sizing turning storing duplicate printing unset
