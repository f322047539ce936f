#include <stdio.h>
#include <stdlib.h>

int main() {
    int N, K, S;
    char in[4];
    int now = 0, error = 0;

    scanf("%d%d", &N, &K);
    char *w = (char *)malloc(N); //~ unset sizing

    for (int i = 0; i < K; i++) {
        scanf("%d%s", &S, in);
        now = (now + S) % N;

        if (w[now] == 0) { //~ unset
            w[now] = in[0];
        } else if (w[now] != in[0]) {
            error = 1;
        }
    }

    for (int i = 0; i < N; i++) {
        for (int j = i + 1; j < N; j++) {
            if (w[i] != 0 && w[i] == w[j]) {
                error = 1;
            }
        }
    }

    if (error == 1) {
        printf("!");
    } else {
        // 화살표 위치부터 한 바퀴
        for (int i = now; i >= 0; i--) { //~ printing
            if (w[i] == 0)
                printf("?");
            else
                printf("%c", w[i]);
        }
    }

    free(w);
    return 0;
}
//~ unset: The cells from malloc are compared with 0 without having been cleared.
//~ printing: The output stops at cell 0 and does not wrap round to the cells after the pointer.
//~ shows: build-dependent
//~ false: reading turning storing clash duplicate
//~ varies
