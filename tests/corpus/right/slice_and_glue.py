import sys


def turn(text, times):
    for _ in range(times):
        text = text[-1] + text[:-1]
    return text


def has_twins(text):
    only = text.replace("?", "")
    return len(only) != len(set(only))


def solution(size, records):
    text = "?" * size
    for times, alpha in records:
        text = turn(text, times)
        if text[0] not in ("?", alpha):
            return "!"
        text = alpha + text[1:]
    if has_twins(text):
        return "!"
    return text


lines = sys.stdin.read().splitlines()
size, count = map(int, lines[0].split())
records = []
for line in lines[1 : count + 1]:
    left, right = line.split()
    records.append((int(left), right))
print(solution(size, records))
#~ right
