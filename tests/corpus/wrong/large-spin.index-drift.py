n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
for _ in range(k):
    clicks, letter = input().split()
    at -= int(clicks)  #~ turning
    if at < 0:  #~ turning
        at += n  #~ turning
    if wheel[at] == letter:
        continue
    if wheel[at] != "?" or letter in wheel:
        print("!")
        exit()
    wheel[at] = letter
print("".join(wheel[at:] + wheel[:at]))
#~ turning: It wraps only once.
#~ shows: large-spin
#~ false: reading sizing storing clash duplicate printing unset
