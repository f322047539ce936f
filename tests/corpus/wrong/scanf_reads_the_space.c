#include <stdio.h>

char w[26];

int main(void) {
    int n, k, i, p = 0;
    scanf("%d %d", &n, &k);
    int used[128] = {0};
    for (i = 0; i < n; i++) w[i] = '?';
    for (i = 0; i < k; i++) {
        int s = 0;
        char c = 0;
        scanf("%d%c", &s, &c);  //~ reading
        p = (p + s) % n;
        if (w[p] == c) continue;
        if (w[p] != '?' || used[c]) {
            printf("!");
            return 0;
        }
        w[p] = c;
        used[c] = 1;
    }
    for (i = 0; i < n; i++)
        printf("%c", w[(p - i + n) % n]);

    return 0;
}
//~ reading: The space is read as the letter.
//~ false: sizing turning storing clash duplicate printing unset
