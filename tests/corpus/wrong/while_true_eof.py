n, k = map(int, input().split())
w = ["?"] * n
p = 0
ok = True
while True:
    try:
        s, c = input().split()
    except EOFError:
        break
    p = (p - int(s)) % n
    if w[p] != "?" and w[p] != c:  #~ duplicate
        ok = False
    w[p] = c  #~ duplicate
    
print("".join(w[(p + i) % n] for i in range(n)) if ok else "!")
#~ duplicate: Other cells are never searched.
#~ false: reading sizing turning storing clash printing unset
