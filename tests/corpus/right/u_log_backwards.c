#include <stdio.h>

int main() {
    int n, k, i, j;
    int move[101];
    char seen[101];
    int where[101];
    char out[26] = {0};

    scanf("%d%d", &n, &k);
    for (i = 1; i <= k; i++) {
        scanf("%d %c", &move[i], &seen[i]);
    }

    where[k] = 0;
    for (i = k - 1; i >= 1; i--) {
        where[i] = (where[i + 1] + move[i + 1]) % n;
    }

    for (i = 1; i <= k; i++) {
        for (j = i + 1; j <= k; j++) {
            if (where[i] == where[j] && seen[i] != seen[j]) {
                goto wrong;
            }
            if (where[i] != where[j] && seen[i] == seen[j]) {
                goto wrong;
            }
        }
        out[where[i]] = seen[i];
    }

    for (i = 0; i < n; i++) {
        printf("%c", out[i] ? out[i] : '?');
    }
    printf("\n");
    return 0;

wrong:
    printf("!\n");
    return 0;
}
//~ right
