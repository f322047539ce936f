import sys
input = sys.stdin.readline


def main():
    n, k = map(int, input().split())
    wheel = ['?'] * n
    pos = 0

    def spin(s, ch):
        nonlocal pos
        pos = (pos + int(s)) % n
        if wheel[pos] == ch:
            return True
        if wheel[pos] != '?' or ch in wheel:
            return False
        wheel[pos] = ch
        return True

    results = [spin(*input().split()) for _ in range(k)]
    # print(results)

    if not all(results):
        print('!')
        return

    # 음수 인덱스 이용
    for i in range(n):
        print(wheel[pos - i], end='')
    print()


main()
#~ right: spins played by a closure inside a comprehension, negative indices on purpose
