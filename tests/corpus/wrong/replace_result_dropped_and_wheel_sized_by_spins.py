def rotate(text, s):
    for i in range(s):
        text = text[-1] + text[:-1]
    return text


N, K = input().split()
N = int(N)
K = int(K)
wheel = "?" * K  #~ sizing
answer = ""

for i in range(K):
    S, C = input().split()
    wheel = rotate(wheel, int(S))
    if wheel[0] == "?":
        if C in wheel:
            answer = "!"
            break
        wheel.replace("?", C, 1)  #~ storing
    elif wheel[0] != C:
        answer = "!"
        break

if answer == "":
    answer = wheel
print(answer)
#~ sizing: The wheel has K cells instead of N.
#~ storing: The result of replace is thrown away.
#~ false: reading turning clash duplicate printing unset
