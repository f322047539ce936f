n, k = map(int, input().split())
wheel = [" "] * n  #~ sizing
at = 0
for _ in range(k):
    clicks, letter = input().split()
    at = (at + int(clicks)) % n  #~ turning
    if wheel[at] != " ":  #~ clash duplicate
        print("!")  #~ printing
        break  #~ printing
    wheel[at] = letter  #~ duplicate
print("".join(wheel[at:] + wheel[:at]))  #~ printing turning
#~ sizing: Unknown cells are spaces.
#~ clash: A revisit is rejected.
#~ duplicate: Other cells are never searched.
#~ printing: The wheel is printed after `!`.
#~ turning: It adds S and also prints upwards.
#~ false: reading storing unset
