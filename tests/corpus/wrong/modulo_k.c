#include <stdio.h>
#include <string.h>
int main(void) {
    int n, k, s, pos = 0;
    char c, wheel[32] = {0};
    scanf("%d %d", &n, &k);
    memset(wheel, '?', n);
    for (int i = 0; i < k; i++) {
        scanf("%d %c", &s, &c);
        pos = (pos + s) % k; //~ turning
        if (wheel[pos] != c && (wheel[pos] != '?' || strchr(wheel, c))) {
            puts("!");
            return 0;
        }
        wheel[pos] = c;
    }
    for (int i = 0; i < n; i++) putchar(wheel[(pos - i + n) % n]);
    return 0;
}
//~ turning: The position is taken modulo K.
//~ shows: large-spin
//~ false: reading sizing storing clash duplicate printing unset
