n, k = map(int, input().split())
w = ["?"] * (2 * n)
p = 0
ok = True
for _ in range(k):
    s, c = input().split()
    p = (p - int(s)) % n
    if w[p] != "?" and w[p] != c:  #~ duplicate
        ok = False
    w[p] = w[p + n] = c  #~ duplicate
    
print("".join(w[(p + i) % n] for i in range(n)) if ok else "!")
#~ duplicate: Other cells are never searched.
#~ false: reading sizing turning storing clash printing unset
