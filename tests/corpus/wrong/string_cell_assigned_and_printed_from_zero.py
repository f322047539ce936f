def solve():
    n, k = map(int, input().split())
    wheel = "?" * n  #~ storing
    pos = 0
    for _ in range(k):
        s, c = input().split()
        s = int(s)
        pos = (pos - s) % n
        if wheel[pos] == c:
            continue
        if wheel[pos] != "?" or c in wheel:
            return "!"
        wheel[pos] = c  #~ storing
    return wheel  #~ printing


print(solve())
#~ storing: A string's cell cannot be assigned.
#~ printing: The output starts at cell 0, not at the arrow.
#~ shows: crash
#~ false: reading turning clash duplicate unset
