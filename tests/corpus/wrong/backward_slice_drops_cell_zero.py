import sys


def solve():
    data = sys.stdin.read().split()
    n = int(data[0])
    k = int(data[1])
    cells = ["?"] * n
    where = {}
    now = 0

    for i in range(k):
        step = int(data[2 + 2 * i])
        letter = data[3 + 2 * i]
        now = (now + step) % n
        if cells[now] != "?" and cells[now] != letter:
            return "!"
        if letter in where and where[letter] != now:
            return "!"
        where[letter] = now
        cells[now] = letter

    left = cells[now:0:-1]  #~ printing
    right = cells[n - 1:now:-1]
    return "".join(left + right)


print(solve())
#~ printing: The backward slice stops before cell zero.
#~ false: reading sizing turning storing clash duplicate unset
