n, k = map(int, input().split())
w = ["?" for _ in range(n)]
p = 0
bad = False
for _ in range(k):
    match input().split():
        case [s, c]:
            p = (p - int(s))  #~ turning
    match w[p]:
        case "?" if c not in w:
            w[p] = c
        case x if x == c:
            pass
        case _:
            bad = True
print("!" if bad else "".join(w[p:] + w[:p]))
#~ turning: The position is never wrapped.
#~ false: reading sizing storing clash duplicate printing unset
