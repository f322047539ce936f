#include <stdio.h>

int main() {
    int n, k;
    char arr[30] = { '?' }; //~ sizing
    int check[128] = { 0 };
    int pos = 0;

    scanf("%d %d", &n, &k);

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        scanf("%d", &s);
        scanf(" %c", &c);

        pos = (pos + s) % n;

        if (arr[pos] == c) continue;
        if (arr[pos] >= 'A' || check[(int)c] == 1) {
            printf("!");
            return 0;
        }
        arr[pos] = c;
        check[(int)c] = 1;
    }

    for (int i = pos; i >= 0; i--) { //~ printing
        printf("%c", arr[i]); //~ sizing
    }
    printf("\n");
    return 0;
}
//~ sizing: = { '?' } fills only the first cell, so the other unknown cells are NUL.
//~ printing: It prints from the pointer down to cell 0 and never wraps round to the remaining cells.
//~ false: reading turning storing clash duplicate unset
