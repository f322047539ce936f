import sys


def turn(wheel, s):
    s %= len(wheel)
    wheel = wheel[-s:] + wheel[:-s]  #~ turning


def can_write(wheel, ch):
    if wheel[0] != '?' and wheel[0] != ch:
        return False
    if ch in wheel[1:]:
        return False
    return True


n, k = map(int, sys.stdin.readline().split())
wheel = ['?' for _ in range(n)]
ok = True

for _ in range(k):
    s, ch = sys.stdin.readline().split()
    turn(wheel, int(s))  #~ turning
    # print(wheel)
    if not can_write(wheel, ch):
        ok = False
        break
    wheel[0] = ch

if ok:
    print(''.join(wheel))
else:
    print('!')
#~ turning: The helper binds the rotated list to its own name, so the caller's wheel never turns.
#~ false: reading sizing storing clash duplicate printing unset
