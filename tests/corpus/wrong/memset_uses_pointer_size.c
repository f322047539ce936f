#include <stdio.h>
#include <string.h>

char wheel[26];
char result[26];

void clear(char w[])
{
    memset(w, '?', sizeof(w)); //~ sizing
}

int main(void)
{
    int n, k, i, j, s;
    int p = 0;
    char c;

    scanf("%d %d", &n, &k);
    clear(wheel);

    for (i = 0; i < k; i++) {
        scanf("%d %c", &s, &c);
        p = (p + s) % n;
        if (wheel[p] != '?' && wheel[p] != c) {
            printf("!\n");
            return 0;
        }
        wheel[p] = c;
        for (j = 0; j < n; j++) {
            if (j != p && wheel[j] == c) {
                printf("!\n");
                return 0;
            }
        }
    }

    for (i = 0; i < n; i++) {
        result[i] = wheel[(p - i + n) % n];
    }
    result[n] = '\0';
    printf("%s\n", result);
    return 0;
}
//~ sizing: The size is that of a pointer, so only eight cells start as question marks.
//~ false: reading turning storing clash duplicate printing unset
