n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
def spin(s, c):
    global at
    at = (at - int(s)) % n
    if wheel[at] not in ("?", c):  #~ duplicate
        return False
    wheel[at] = c  #~ duplicate
    return True
good = all(spin(*input().split()) for _ in range(k))
print("".join(wheel[at:] + wheel[:at]) if good else "!")
#~ duplicate: Other cells are never searched.
#~ false: reading sizing turning storing clash printing unset
