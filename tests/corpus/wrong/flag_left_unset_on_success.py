def show(wheel, at):
    out = ""
    for i in range(len(wheel)):
        out += wheel[at - i]
    print(out)


n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
for _ in range(k):  #~ unset
    s, c = input().split()
    s = int(s)
    at = (at + s) % n
    if wheel[at] == "?" and c not in wheel:
        wheel[at] = c
    elif wheel[at] != c:
        impossible = True
        break

if impossible:  #~ unset
    print("!")
else:
    show(wheel, at)
#~ unset: The flag has no value when every spin fits.
#~ shows: crash
#~ false: reading sizing turning storing clash duplicate printing
