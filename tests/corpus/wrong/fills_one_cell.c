#include <stdio.h>
#include <string.h>
int main(void) {
    int n, k, s, pos = 0;
    char c, wheel[32] = {'?'}; //~ sizing
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %c", &s, &c);
        pos = (pos + s) % n;
        if (wheel[pos] != c && (wheel[pos] != '?' || strchr(wheel, c))) {
            puts("!");
            return 0;
        }
        wheel[pos] = c;
    }
    for (int i = 0; i < n; i++) putchar(wheel[(pos - i + n) % n]);
    return 0;
}
//~ sizing: Only the first cell starts as `?`.
//~ false: reading turning storing clash duplicate printing unset
