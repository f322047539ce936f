n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
for _ in range(k):
    clicks, letter = input().split()
    at = (at - int(clicks)) % n
    if wheel[at] == letter:
        continue
    if wheel[at] != "?" or letter in wheel:
        print("!")
        exit()
    wheel[at] = letter
print("".join(wheel))  #~ printing
#~ printing: It prints from cell 0.
#~ false: reading sizing turning storing clash duplicate unset
