from collections import deque

broken = False


def write(wheel, c):
    if wheel[0] != "?" and wheel[0] != c:
        broken = True  #~ clash
    else:
        wheel[0] = c


n, k = map(int, input().split())
wheel = deque(["?"] * n)
for _ in range(k):
    s, c = input().split()
    s = int(s)
    for j in range(s):
        wheel.append(wheel.popleft())  #~ turning
    write(wheel, c)

known = [x for x in wheel if x != "?"]
if broken or len(known) != len(set(known)):
    print("!")
else:
    print("".join(wheel))
#~ clash: The function sets a local flag.
#~ turning: The wheel turns the wrong way.
#~ false: reading sizing storing duplicate unset
