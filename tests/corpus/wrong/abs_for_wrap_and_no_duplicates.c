#include <stdlib.h>
#include <stdio.h>

char w[26];

int main(void) {
    int n, k, i, p = 0;
    scanf("%d %d", &n, &k);
    for (i = 0; i < n; i++) w[i] = '?';
    while (k--) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        p = abs(p - s) % n;  //~ turning
        if (w[p] != '?' && w[p] != c) {  //~ duplicate
            puts("!");
            return 0;
        }
        w[p] = c;  //~ duplicate
    }
    for (i = 0; i < n; i++)
        putchar(w[(p + i) % n]);

    return 0;
}
//~ turning: The absolute value does not wrap round the wheel.
//~ duplicate: One letter may be in two cells.
//~ false: reading sizing storing clash printing unset
