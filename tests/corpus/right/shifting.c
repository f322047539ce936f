#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void click(char *a, int len) {
    char last = a[len - 1];
    for (int i = len - 1; i > 0; i--)
        a[i] = a[i - 1];
    a[0] = last;
}

static int fits(const char *a, int len, char ch) {
    if (a[0] != '?')
        return a[0] == ch;
    for (int i = 1; i < len; i++)
        if (a[i] == ch)
            return 0;
    return 1;
}

int main(void) {
    int size, count;
    scanf("%d %d", &size, &count);
    char *disk = calloc(size + 1, 1);
    memset(disk, '?', size);
    int good = 1;
    for (int t = 0; t < count; t++) {
        int times;
        char ch;
        scanf("%d %c", &times, &ch);
        for (int r = 0; r < times; r++)
            click(disk, size);
        if (fits(disk, size, ch))
            disk[0] = ch;
        else
            good = 0;
    }
    if (good)
        printf("%s\n", disk);
    else
        printf("!\n");
    free(disk);
    return 0;
}
//~ right
