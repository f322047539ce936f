#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

char pan[26] = { '?', }; //~ sizing

int main() {
    int n, k;
    int p = 0;
    int flag = 0;
    scanf("%d %d", &n, &k);

    while (k--) {
        int s;
        char str[4];
        scanf("%d %s", &s, str);

        p = p - s % n;
        if (p < 0) p += n;
        //printf("%d\n", p);

        if (pan[p] == '?') { //~ duplicate
            pan[p] = str[0]; //~ duplicate
        }
        else if (pan[p] != str[0]) {
            flag = 1;
        }
    }

    if (flag) {
        printf("!");
    }
    else {
        for (int i = 0; i < n; i++) {
            printf("%c", pan[(p + i) % n]);
        }
    }
    return 0;
}
//~ sizing: The initializer puts a question mark only in the first cell and leaves the others 0.
//~ duplicate: The letter is never looked for in the other cells.
//~ false: reading turning storing clash printing unset
