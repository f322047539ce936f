#include <stdio.h>
#include <string.h>

int main(void) {
    int n, k, s, at; //~ unset
    char wheel[26] = {0}, letter;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    memset(wheel, '?', n);
    while (k-- && scanf("%d %c", &s, &letter) == 2) {
        at = (at + s) % n;
        if (wheel[at] != letter && (wheel[at] != '?' || strchr(wheel, letter))) {
            puts("!");
            return 0;
        }
        wheel[at] = letter;
    }
    for (int i = 0; i < n; i++) putchar(wheel[(at - i + n) % n]);
    return 0;
}
//~ unset: The position has no first value.
//~ false: reading sizing turning storing clash duplicate printing
//~ varies
