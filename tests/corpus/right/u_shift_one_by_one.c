#include <stdio.h>
#include <string.h>

char pan[30];
int N, K;

void push_right(void)
{
    char tmp = pan[N - 1];
    int i;
    for (i = N - 1; i > 0; i--)
        pan[i] = pan[i - 1];
    pan[0] = tmp;
}

int main(void)
{
    int a, err = 0;
    char b[5];
    scanf("%d %d", &N, &K);
    memset(pan, '?', N);
    while (K--)
    {
        scanf("%d %s", &a, b);
        while (a--)
            push_right();
        if (pan[0] == b[0])
            continue;
        if (pan[0] != '?')
            err++;
        else if (strchr(pan, b[0]) != NULL)
            err++;
        else
            pan[0] = b[0];
    }
    if (err > 0)
        puts("!");
    else
        puts(pan);
    return 0;
}
//~ right
