#include <stdio.h>
int main(void) {
    int n, k, m = 0;
    char w[2] = "?"; //~ sizing
    scanf("%d %d", &n, &k);
again:
    for (int i = 0; i < m; i++)
        w[i] = '?'; //~ sizing
    if (m == 0) { m = 4; goto again; }
    puts("!"); //~ printing
    return 0;
}
//~ sizing: It writes four cells into an array of two.
//~ printing: It always prints `!`.
//~ shows: out-of-bounds
//~ false: unset
//~ varies
