#include <stdio.h>

int sum[101];
char al[101];

int main()
{
    int N, K;
    char out[30] = "";

    scanf("%d%d", &N, &K);
    for (int i = 1; i <= K; i++) {
        int s;
        scanf("%d %c", &s, &al[i]);
        sum[i] = sum[i - 1] + s;
    }

    /* 기록 두 개씩 비교 */
    for (int i = 1; i <= K; i++) {
        for (int j = i + 1; j <= K; j++) {
            if (sum[i] == sum[j] && al[i] != al[j]) { //~ clash
                printf("!\n");
                return 0;
            }
            if (al[i] == al[j] && (sum[j] - sum[i]) % N != 0) {
                printf("!\n");
                return 0;
            }
        }
    }

    for (int i = 0; i < N; i++) {
        out[i] = '?';
    }

    for (int i = 1; i < K; i++) { //~ reading storing
        int d = (sum[K] - sum[i]) % N;
        out[d] = al[i];
    }

    printf("%s\n", out);
    return 0;
}
//~ clash: The running totals are compared without taking them modulo N, so two spins never seem to share a cell.
//~ storing: The loop that fills the wheel stops before the last spin, whose letter is not written.
//~ false: sizing duplicate printing unset
