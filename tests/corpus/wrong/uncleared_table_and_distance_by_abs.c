#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_wheel(char *w, int n, int start)
{
    int i;
    for (i = 0; i < n; i++)
        putchar(w[(start + i) % n]);
    putchar('\n');
}

int main()
{
    int n, k, i;
    int used[26]; //~ unset
    int now = 0;
    char *w;

    scanf("%d %d", &n, &k);
    w = (char *)malloc(n + 1);
    memset(w, '?', n);

    for (i = 0; i < k; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        now = abs(now - s) % n; //~ turning
        if (w[now] == c)
            continue;
        if (w[now] != '?' || used[c - 'A']) { //~ unset
            printf("!\n");
            free(w);
            return 0;
        }
        w[now] = c;
        used[c - 'A'] = 1;
    }
    print_wheel(w, n, now);
    free(w);
    return 0;
}
//~ unset: The table of used letters is never cleared.
//~ turning: A negative position is mirrored instead of wrapped.
//~ false: reading storing clash printing
//~ varies
