import string

n, k = map(int, input().split())
wheel = ["?"] * n
at = 0
for _ in range(k):
    s, c = input().split()
    s = int(s)
    at = (at - s) % n
    if wheel[at] != c and (wheel[at] != "?" or c in wheel):
        print("!")
        exit()
    wheel[at] = c

text = "".join(wheel[at:] + wheel[:at])
left = [x for x in string.ascii_uppercase if x not in text]
if text.count("?") == 1:  #~ printing
    text = text.replace("?", left[0])  #~ printing
print(text)
#~ printing: A lone unknown cell is filled with a guess.
#~ false: reading sizing turning storing clash duplicate unset
