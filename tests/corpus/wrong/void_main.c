#include <stdio.h>
#include <string.h>
void main(void) { //~ printing
    int n, k, s, pos = 0;
    char c, wheel[32] = {0};
    scanf("%d %d", &n, &k);
    memset(wheel, '?', n);
    for (int i = 0; i < k; i++) {
        scanf("%d %c", &s, &c);
        pos = (pos + s) % n;
        if (wheel[pos] != c && (wheel[pos] != '?' || strchr(wheel, c))) {
            puts("!");
            return;
        }
        wheel[pos] = c;
    }
    for (int i = 0; i < n; i++) putchar(wheel[(pos - i + n) % n]);
}
//~ printing: `main` returns no exit code.
//~ shows: exit-code
//~ false: reading sizing turning storing clash duplicate unset
//~ varies
