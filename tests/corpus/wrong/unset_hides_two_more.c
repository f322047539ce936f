#include <stdio.h>
#include <string.h>
int main(void) {
    int n, k, s, pos; //~ unset
    char c, wheel[32] = {0};
    scanf("%d %d", &n, &k);
    memset(wheel, '?', n);
    for (int i = 0; i < k; i++) {
        scanf("%d %c", &s, &c);
        pos = (pos + s) % n; //~ printing
        if (wheel[pos] != c && (wheel[pos] != '?')) { //~ duplicate
            puts("!");
            return 0;
        }
        wheel[pos] = c; //~ duplicate
    }
    for (int i = 0; i < n; i++) putchar(wheel[(pos + i) % n]); //~ printing
    return 0;
}
//~ unset: The position has no first value.
//~ duplicate: Other cells are never searched.
//~ printing: It adds S and also prints upwards.
//~ false: reading sizing storing clash
//~ varies
