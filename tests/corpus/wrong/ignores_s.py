n, k = map(int, input().split())
wheel = []
for i in range(k):
    s, c = input().split()  #~ turning
    wheel.append(c)  #~ duplicate
wheel.reverse()
while len(wheel) < n:
    wheel.append('?')
print(''.join(wheel))
#~ turning: S is read and never used.
#~ duplicate: Neither rule is checked.
#~ shows: parting
#~ false: unset
