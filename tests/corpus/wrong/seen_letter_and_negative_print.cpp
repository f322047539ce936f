#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);

    vector<char> v(n, '?');
    vector<bool> chk(26);
    int sum = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        sum += s;

        if (chk[c - 'A']) { //~ duplicate clash
            printf("!\n");
            return 0;
        }
        if (v[sum % n] != '?' && v[sum % n] != c) {
            printf("!\n");
            return 0;
        }
        v[sum % n] = c;
        chk[c - 'A'] = true;
    }

    //printf("%d\n", sum);
    for (int i = 0; i < n; i++) {
        printf("%c", v[(sum - i) % n]); //~ printing
    }
    printf("\n");
    return 0;
}
//~ duplicate clash: Any letter seen before is rejected, even on a revisit of its own cell.
//~ printing: When the spins sum to less than N-1 the printing index goes negative.
//~ shows: out-of-bounds
//~ false: reading sizing turning storing unset
//~ varies
