n, k = map(int, input().split())
wheel = ['?'] * n

for i in range(k):
    s, c = input().split()
    s = int(s)
    # s번째 칸에 글자를 넣는다
    if s >= n:  #~ turning
        s = s - n  #~ turning
    # 같은 글자는 두 번 나오면 안 됨
    if c in wheel:  #~ clash
        print('!')  #~ printing
    else:
        wheel[s] = c  #~ turning clash

for i in range(n):  #~ printing
    print(wheel[i], end='')  #~ printing
#~ turning: The spins are not added up, and S wraps only once.
#~ clash: A revisit is rejected, and a clash is not.
#~ printing: It prints from cell 0, also after `!`.
#~ false: reading sizing storing unset
