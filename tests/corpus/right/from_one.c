#include <stdio.h>

int N, K;
char arr[30];

int has_twins(void) {
    int i, j;
    for (i = 1; i <= N; i++) {
        if (arr[i] == 0)
            continue;
        for (j = i + 1; j <= N; j++) {
            if (arr[i] == arr[j])
                return 1;
        }
    }
    return 0;
}

int main(void) {
    int cur = 1, fail = 0, i;
    scanf("%d %d", &N, &K);
    while (K--) {
        int num;
        char word[4];
        scanf("%d %3s", &num, word);
        cur -= num;
        while (cur < 1)
            cur += N;
        if (arr[cur] != 0 && arr[cur] != word[0])
            fail = 1;
        arr[cur] = word[0];
    }
    if (fail || has_twins()) {
        puts("!");
        return 0;
    }
    for (i = cur; i <= N; i++)
        putchar(arr[i] ? arr[i] : '?');
    for (i = 1; i < cur; i++)
        putchar(arr[i] ? arr[i] : '?');
    return 0;
}
//~ right
