def spin(wheel, s):
    s = s % len(wheel)
    if s > 0:
        wheel = wheel[-s:] + wheel[:-s]  #~ turning


def has_double(wheel):
    for ch in wheel:
        if ch != "?" and wheel.count(ch) > 1:
            return True
    return False


def main():
    n, k = map(int, input().split())
    log = []
    for i in range(k):
        a, b = input().split()
        log.append((int(a), b))

    wheel = ["?" for _ in range(n)]
    for s, c in log:
        spin(wheel, s)  #~ turning
        if wheel[0] not in ("?", c):
            print("!")
            return
        wheel[0] = c

    if has_double(wheel):
        print("!")
    else:
        print("".join(wheel))


main()
#~ turning: The helper builds a new list and the caller keeps the old one.
#~ shows: parameter-copy
#~ false: reading sizing storing clash duplicate printing unset
