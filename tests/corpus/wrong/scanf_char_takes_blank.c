#include <stdio.h>

int main(void)
{
    int n, k;
    int i, j;
    int s = 0;
    char c = 0;
    char wheel[30];
    int pos = 0;
    int fail = 0;

    scanf("%d %d", &n, &k);

    for (i = 0; i < n; i++)
        wheel[i] = '?';

    for (i = 0; i < k; i++)
    {
        scanf("%d", &s);
        scanf("%c", &c); //~ reading

        pos = (pos + s) % n;

        if (wheel[pos] != '?' && wheel[pos] != c)
            fail = 1;

        for (j = 0; j < n; j++)
        {
            if (j != pos && wheel[j] == c)
                fail = 1;
        }
        wheel[pos] = c;
    }

    if (fail)
    {
        printf("!\n");
        return 0;
    }

    for (i = 0; i < n; i++)
        printf("%c", wheel[(pos - i + n) % n]);
    printf("\n");

    return 0;
}
//~ reading: %c without a leading space reads the blank after S instead of the letter.
//~ false: sizing turning storing clash duplicate printing unset
