#include <stdio.h>

char wheel[30];
int count[26];

int main() {
    int n, k;
    int pos = 0, bad = 0;
    scanf("%d %d", &n, &k);

    while (k--) {
        int s;
        char buf[5];
        scanf("%d %s", &s, buf);
        pos = (pos + s) % n;
        if (wheel[pos] == 0) {
            wheel[pos] = buf[0];
        } else if (wheel[pos] = buf[0]) { //~ clash
            continue;
        } else {
            bad = 1;
        }
    }

    for (int i = 0; i < n; i++) {
        if (wheel[i] == 0) {
            wheel[i] = '?';
        } else {
            count[wheel[i] - 'A']++;
            if (count[wheel[i] - 'A'] > 1) bad = 1;
        }
    }

    if (bad) {
        printf("!");
        return 0;
    }
    for (int i = n; i >= 1; i--)
        printf("%c", wheel[(pos + i) % n]);
    return 0;
}
//~ clash: The test assigns the letter instead of comparing it.
//~ false: reading sizing turning duplicate printing unset
