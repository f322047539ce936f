#include <cstdio>
#include <map>
using namespace std;

void advance(long long &total, int by) {
    total += by;
}

int main() {
    int cells, spins;
    scanf("%d %d", &cells, &spins);
    map<int, char> at;
    map<char, int> where;
    long long total = 0;
    for (int q = 1; q <= spins; q++) {
        int by;
        char ch;
        scanf("%d %c", &by, &ch);
        advance(total, by);
        int p = total % cells;
        bool clash = at.count(p) && at[p] != ch;
        bool twice = where.count(ch) && where[ch] != p;
        if (clash || twice) {
            puts("!");
            return 0;
        }
        at[p] = ch;
        where[ch] = p;
    }
    for (int d = 0; d < cells; d++) {
        int p = (total + cells - d) % cells;
        putchar(at.count(p) ? at[p] : '?');
    }
}
//~ right
