#include <stdio.h>

int main(void) {
    int n, k, s;
    int pos = 0;
    char c;
    char wheel[26];
    int used[26] = {0};
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++)
        wheel[i] = '?';
    for (int i = 0; i < k; i++) {
        scanf("%d %c", &s, &c);
        pos = (pos + s) % n;
        if (wheel[pos] == c)
            continue;
        if (wheel[pos] != '?' || used[c - 'A']) {
            printf("!\n");
            return 0;
        }
        wheel[pos] = c;
        used[c - 'A'] = 1;
    }
    for (int i = 0; i < n; i++) {
        printf("%c", wheel[pos]);
        pos--;
        if (pos < 0)
            pos = n - 1;
    }
    printf("\n");
    return 0;
}
//~ right
