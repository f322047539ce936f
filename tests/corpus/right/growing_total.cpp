#include <cstdio>

char wheel[105];
int seen[128];

int main() {
    int n, k;
    int total = 0;
    scanf("%d %d", &n, &k);

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        total += s;

        if (wheel[total % n] == 0) {
            wheel[total % n] = c;
            seen[(int)c]++;
        } else if (wheel[total % n] != c) {
            printf("!\n");
            return 0;
        }
    }

    for (int i = 65; i <= 90; i++) {
        if (seen[i] >= 2) {
            printf("!\n");
            return 0;
        }
    }

    total += n;
    for (int i = 0; i < n; i++) {
        char c = wheel[(total - i) % n];
        printf("%c", c ? c : '?');
    }
    printf("\n");
    return 0;
}
//~ right: scanf, a total reduced only where used, NUL for empty in a large array
