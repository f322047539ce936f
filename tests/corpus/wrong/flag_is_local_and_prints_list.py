n, k = map(int, input().split())
wheel = ["?"] * n
broken = False


def write(pos, ch):  #~ clash
    if wheel[pos] == "?":
        wheel[pos] = ch
    elif wheel[pos] != ch:
        broken = True  #~ clash


p = 0
for _ in range(k):
    s, ch = input().split()
    p -= int(s)
    p %= n
    write(p, ch)

for i in range(n):
    for j in range(i):
        if wheel[i] == wheel[j] and wheel[i] != "?":
            broken = True

if broken:
    print("!")
else:
    out = []
    for i in range(n):
        out.append(wheel[(p + i) % n])
    print(str(out))  #~ printing
#~ clash: The helper sets a local flag, so the clash is lost.
#~ printing: The list is printed with brackets and quotes.
#~ false: reading sizing turning storing duplicate
