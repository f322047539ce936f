def spin(wheel, s):
    s %= len(wheel)
    wheel = wheel[-s:] + wheel[:-s]  #~ turning


def fits(wheel, c):
    if wheel[0] == c:
        return True
    return wheel[0] == "?"  #~ duplicate


n, k = map(int, input().split())
wheel = ["?"] * n
ok = True
for _ in range(k):
    s, c = input().split()
    s = int(s)
    spin(wheel, s)  #~ turning
    if fits(wheel, c):
        wheel[0] = c
    else:
        ok = False
print("".join(wheel) if ok else "!")
#~ turning: The turned list stays inside the function.
#~ duplicate: One letter may be in two cells.
#~ false: reading sizing storing clash printing unset
