#include <stdio.h>

int n, k;
char a[26];

int dup() {
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            if (a[i] != '?' && a[i] == a[j]) return 1;
        }
    }
    return 0;
}

int main() {
    int s = 0, x = 0;
    char c = 0;
    scanf("%d%d", &n, &k);
    for (int i = 0; i < n; i++) a[i] = '?';

    while (k--) {
        scanf("%d", &s);
        scanf("%c", &c); //~ reading
        x = (x + s) % n;
        if (a[x] != '?' && a[x] != c) {
            puts("!");
            return 0;
        }
        a[x] = c;
    }

    if (dup()) {
        puts("!");
        return 0;
    }
    for (int i = 0; i < n; i++) putchar(a[(x + n - i) % n]);
    puts("");
    return 0;
}
//~ reading: %c without a space before it reads the blank after S instead of the letter.
//~ false: sizing turning storing clash duplicate printing unset
