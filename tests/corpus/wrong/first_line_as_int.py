n = int(input("칸의 수: "))  #~ reading printing
k = int(input("돌리는 횟수: "))  #~ printing
wheel = []
for i in range(k):
    s, c = input().split()
    wheel.append(c)
print(wheel)  #~ printing
#~ reading: N and K share a line.
#~ printing: It prints prompts, and the list itself.
#~ shows: crash
#~ false: unset
