n, k = map(int, input().split())
w = ["?"] * n
p = 0
ok = True
for _ in range(k):
    s, c = input().split()
    p = (p - int(s)) % n
    if w[p] != "?" and w[p] != c:
        ok = False
    w[p] = c
for i in range(n):
    for j in range(n):
        if abs(i - j) > 0 and w[i] == w[j]:  #~ duplicate
            ok = False
print("".join(w[p:] + w[:p]) if ok else "!")
#~ duplicate: `?` counts as a letter.
#~ false: reading sizing turning storing clash printing unset "negative"
