#include <cstdio>
#include <cstring>

int main() {
    int slots, turns, top = 0, clicks[100];
    char face[25], marks[100];
    memset(face, 0, sizeof face);
    memset(marks, 0, sizeof marks);
    scanf("%d %d", &slots, &turns);
    for (int t = 0; t < turns; t++)
        scanf("%d %c", &clicks[t], &marks[t]);
    face[0] = marks[turns - 1];
    for (int t = turns - 1; t > 0; t--) {
        if (face[(top + clicks[t]) % slots] == 0) { //~ duplicate
            face[(top + clicks[t]) % slots] = marks[t - 1]; //~ duplicate
        } else if (face[(top + clicks[t]) % slots] != marks[t - 1]) {
            puts("!");
            return 0;
        }
        top = (top + clicks[t]) % slots;
    }
    for (int d = 0; d < slots; d++) putchar(face[d] ? face[d] : '?');
}
//~ duplicate: Other cells are never searched.
//~ false: reading sizing turning storing clash printing unset
