def turn(arr, times):
    cut = len(arr) - times % len(arr)
    return arr[cut:] + arr[:cut]


def has_twice(arr):
    for x in arr:
        if x != "" and arr.count(x) > 1:
            return True
    return False


def solution(n, records):
    arr = [""] * n
    for num, word in records:
        arr = turn(arr, int(num))
        if arr[0] and arr[0] != word:
            return "!"
        arr[0] = word
    if has_twice(arr):
        return "!"
    return "".join(x if x else "?" for x in arr)


n, k = map(int, input().split())
records = [input().split() for _ in range(k)]
print(solution(n, records))
#~ right
