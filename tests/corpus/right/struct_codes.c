#include <stdio.h>

typedef struct {
    int cell[25];
    int size;
    int top;
} Roulette;

void init(Roulette *r, int size) {
    r->size = size;
    r->top = 0;
    for (int i = 0; i < size; i++)
        r->cell[i] = -1;
}

void rotate(Roulette *r, int steps) {
    steps %= r->size;
    r->top += steps;
    if (r->top >= r->size)
        r->top -= r->size;
}

int main(void) {
    int n, m;
    int steps[100];
    char seen[100];
    int count[26] = {0};
    Roulette r;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++)
        scanf("%d %c", &steps[i], &seen[i]);
    init(&r, n);
    for (int i = 0; i < m; i++) {
        int code = seen[i] - 'A';
        rotate(&r, steps[i]);
        if (r.cell[r.top] == -1) {
            r.cell[r.top] = code;
            count[code]++;
        }
        if (r.cell[r.top] != code || count[code] > 1) {
            printf("!");
            return 0;
        }
    }
    for (int i = 0; i < n; i++) {
        int at = (r.top - i + n) % n;
        if (r.cell[at] == -1)
            printf("?");
        else
            printf("%c", r.cell[at] + 'A');
    }
    return 0;
}
//~ right
