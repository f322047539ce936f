#include <stdio.h>
#include <string.h>
int main(void) {
    int n, k, s, m, pos = 0;
    char c, wheel[32] = {0};
    scanf("%d %d %d", &n, &k, &m); //~ reading
    memset(wheel, '?', n);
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
//~ reading: It takes three numbers from the first line.
//~ false: sizing turning storing clash duplicate printing unset
//~ varies
