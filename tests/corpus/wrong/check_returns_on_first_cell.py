def check(arr):
    for c in arr:
        if c != '?' and arr.count(c) > 1:
            return False
        else: #~ duplicate
            return True #~ duplicate


def main():
    N, K = map(int, input().split())
    arr = ['?'] * N
    cur = 0

    for _ in range(K):
        S, C = input().split()
        cur = (cur + int(S)) % N
        if arr[cur] != '?' and arr[cur] != C:
            print('!')
            return
        arr[cur] = C

    if not check(arr):
        print('!')
        return

    front = arr[cur::-1]
    back = arr[cur + 1:] #~ printing
    print(''.join(front + back)) #~ printing


main()
#~ duplicate: check returns True at the first cell, so the other cells are never examined.
#~ printing: The cells after the pointer are not reversed, so the second part of the wheel comes out in the wrong order.
#~ false: reading sizing turning storing clash unset
