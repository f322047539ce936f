#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
int main(void) {
    int n, k, s, p = 0, bad = 0;
    char c, w[26]; //~ reading
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) w[i] = '?';
    for (int i = 0; i < k; i++) {
        scanf("%d %s", &s, &c); //~ reading
        p = (p + 100 * n - s) % n;
        for (int j = 0; j < n; j++) if (j != p && w[j] == c) bad = 1;
        if (w[p] != '?' && w[p] != c) bad = 1;
        w[p] = c;
    }
    if (bad) printf("!");
    else for (int i = 0; i < n; i++) printf("%c", w[(p + i) % n]);
    return 0;
}
//~ reading: `%s` writes two bytes into one `char`.
//~ false: sizing turning storing clash duplicate printing unset
//~ varies
