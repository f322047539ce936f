def spins(k):
    for _ in range(k):
        s, c = input().split()
        yield int(s), c
def stops(n, log):
    p = 0
    for s, c in log:
        p = (p - s) % n
        yield p, c
def main():
    n, k = map(int, input().split())
    w = {}
    for p, c in stops(n, spins(k)):
        if w.setdefault(p, c) != c:
            return "!"
    if len(set(w.values())) < len(w):
        return "!"
    return "".join(w.get((p + i) % n, "?") for i in range(n))
print(main())
#~ right
