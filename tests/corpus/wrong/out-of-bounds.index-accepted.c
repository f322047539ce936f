#include <stdio.h>
#include <string.h>

int main(void) {
    int n, k, s, at = 0;
    char wheel[26] = {0}, letter;
    static int visits[25]; //~ duplicate
    if (scanf("%d %d", &n, &k) != 2) return 1;
    memset(wheel, '?', n);
    while (k-- && scanf("%d %c", &s, &letter) == 2) {
        at = (at + s) % n;
        if (wheel[at] != letter && (wheel[at] != '?' || strchr(wheel, letter))) {
            puts("!");
            return 0;
        }
        wheel[at] = letter;
        visits[letter - 'A']++; //~ duplicate
    }
    for (int i = 0; i < n; i++) putchar(wheel[(at - i + n) % n]);
    return 0;
}
//~ duplicate: The table of letters has 25 places.
//~ shows: out-of-bounds
//~ false: reading sizing turning storing clash printing unset
//~ varies
