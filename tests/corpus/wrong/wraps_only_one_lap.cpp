#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<char> wheel(n, '?');
    vector<int> where(26, -1);
    int now = 0;
    bool fail = false;

    while (k--) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        now += s; //~ turning
        if (now >= n) { //~ turning
            now -= n; //~ turning
        }
        if (wheel.at(now) != '?' && wheel.at(now) != c) fail = true;
        if (where[c - 'A'] != -1 && where[c - 'A'] != now) fail = true;
        wheel.at(now) = c;
        where[c - 'A'] = now;
    }

    if (fail) {
        printf("!\n");
    } else {
        for (int i = n; i > 0; i--) {
            printf("%c", wheel[(now + i) % n]);
        }
        printf("\n");
    }
    return 0;
}
//~ turning: A spin of more than one lap leaves the position past the end.
//~ false: reading sizing storing clash duplicate printing unset
//~ varies
