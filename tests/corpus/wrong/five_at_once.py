from collections import deque
n, k = map(int, input("N K 입력: ").split())  #~ printing
wheel = deque(['?'] * n)
flag = True
for i in range(k):
    s, c = input().split()
    wheel.rotate(-int(s))  #~ turning
    print(wheel)  #~ printing
    if wheel[0] == '?':  #~ clash duplicate
        wheel[0] = c  #~ duplicate
    else:  #~ clash
        flag == False  #~ clash
        print('!')
        break
if flag:
    print(wheel)  #~ printing
#~ printing: It prints a prompt, a debug line and the deque itself.
#~ turning: The wheel turns anticlockwise.
#~ clash: A revisit is rejected, and the flag is only compared.
#~ duplicate: Other cells are never searched.
#~ false: reading sizing storing unset
