#include <iostream>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    char w[26];
    for (int i = 0; i < n; i++) w[i] = '?';
    int p = 0;
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        p = (p - s + 10 * n) % n; //~ turning
        if (w[p] != '?' && w[p] != c) { cout << "!"; return 0; }
        for (int j = 0; j < n; j++)
            if (j != p && w[j] == c) { cout << "!"; return 0; }
        w[p] = c;
    }
    for (int i = 0; i < n; i++) cout << w[(p + i) % n];
}
//~ turning: The remainder can be negative.
//~ shows: large-spin
//~ false: reading sizing storing clash duplicate printing unset
