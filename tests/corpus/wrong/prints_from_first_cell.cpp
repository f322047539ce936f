#include <cstdio>
#include <vector>

int main() {
    int n, k;
    scanf("%d %d", &n, &k);

    std::vector<char> circle(n, '?');
    std::vector<bool> used(26, false);
    int top = 0;
    int last = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);

        // 화살표는 반시계로 움직이는 셈
        for (int j = 0; j < s; j++) {
            if (top == 0)
                top = n - 1;
            else
                top--;
        }

        if (circle[top] == '?') {
            if (used[c - 'A']) {
                printf("!\n");
                return 0;
            }
            circle[top] = c;
            used[c - 'A'] = true;
        } else {
            if (circle[top] != c) {
                printf("!\n");
                return 0;
            }
        }
        last = s;
    }

    for (int i = 0; i < n; i++) { //~ printing
        printf("%c", circle[i]); //~ printing
    }
    printf("\n");
    return 0;
}
//~ printing: It prints from cell 0 instead of from the cell under the pointer after the last spin.
//~ false: reading sizing turning storing clash duplicate unset
