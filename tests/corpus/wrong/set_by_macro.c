#include <stdio.h>
#define READ() scanf("%d %c", &s, &c)
int main() {
    int n, k, s, p = 0, ok = 1;
    char w[26], c;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) w[i] = '?';
    for (int t = 0; t < k; t++) {
        READ();
        p = (p + n - s % n) % n;
        if (w[p] != '?' && w[p] != c) ok = 0; //~ duplicate
        w[p] = c; //~ duplicate
        
    }
    if (!ok) puts("!");
    else for (int i = 0; i < n; i++) putchar(w[(p + i) % n]);
    return 0;
}
//~ duplicate: Other cells are never searched.
//~ false: reading sizing turning storing clash printing unset
