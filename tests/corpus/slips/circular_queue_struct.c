#include <stdio.h>
#include <stdlib.h>
#define TRUE 1
#define FALSE 0

typedef char element;
typedef struct {
    element *data;
    int size;
    int front;
} WheelType;

void init(WheelType *w, int size) {
    w->data = (element *)malloc(sizeof(element) * size);
    w->size = size;
    w->front = 0;
    for (int i = 0; i < size; i++) w->data[i] = '?';
}

void spin(WheelType *w, int count) {
    w->front -= count;
    while (w->front < 0) w->front += w->size;
}

int insert(WheelType *w, element item) {
    if (w->data[w->front] == item) return TRUE;
    if (w->data[w->front] != '?') return FALSE;
    for (int i = 0; i < w->size; i++) {
        if (w->data[i] == item) return FALSE;
    }
    w->data[w->front] = item;
    return TRUE;
}

void print_wheel(WheelType *w) {
    for (int i = 0; i < w->size; i++) {
        printf("%c", w->data[(w->front + i) % w->size]);
    }
    printf("\n");
}

int main() {
    WheelType w;
    int N, K, S, i;
    char str[3];

    scanf("%d%d", &N, &K);
    init(&w, N);
    for (i = 0; i < K; i++) {
        scanf("%d %s", &S, str);
        spin(&w, S);
        if (!insert(&w, str[0])) break;
    }

    if (i == K) print_wheel(&w);
    else printf("!\n");
    free(w.data);
    return 0;
}
//~ right
