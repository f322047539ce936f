#include <stdio.h>
#include <string.h>

int main(void) {
    int n, k, s, at = 0;
    char wheel[26] = {0}, letter;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    memset(wheel, '?', n);
    while (k-- && scanf("%d %c", &s, &letter) == 2) {
        at = (at + s) % n; //~ printing
        if (wheel[at] != letter && (wheel[at] != '?' || strchr(wheel, letter))) {
            puts("!");
            return 0;
        }
        wheel[at] = letter;
    }
    for (int i = 0; i < n; i++) putchar(wheel[(at + i) % n]); //~ printing
    return 0;
}
//~ printing: It adds S and also prints upwards.
//~ false: reading sizing storing clash duplicate unset
