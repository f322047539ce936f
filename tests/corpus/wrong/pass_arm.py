n, k = map(int, input().split())
w = ["?"] * n
p = 0
ok = True
for _ in range(k):
    s, c = input().split()
    p = (p - int(s)) % n  #~ printing
    if w[p] == "?" or w[p] == c:
        pass
    else:
        ok = False
    w[p] = c
    if w.count(c) > 1:
        ok = False
print("".join(w[(p + n - i) % n] for i in range(n)) if ok else "!")  #~ printing
#~ printing: It subtracts S and also prints downwards.
#~ false: reading sizing storing clash duplicate unset
