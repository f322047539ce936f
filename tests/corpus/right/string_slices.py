def spin(text, amount):
    cut = len(text) - amount % len(text)
    return text[cut:] + text[:cut]


N, K = map(int, input().split())
ring = "?" * N
bad = 0
while K > 0:
    line = input().split()
    ring = spin(ring, int(line[0]))
    if ring[0] != "?" and ring[0] != line[1]:
        bad += 1
    ring = line[1] + ring[1:]
    K -= 1

for letter in ring:
    if letter != "?" and ring.count(letter) > 1:
        bad += 1

print("!" if bad > 0 else ring)
#~ right
