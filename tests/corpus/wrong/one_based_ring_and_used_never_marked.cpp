#include <iostream>
using namespace std;

char ring[27];
bool used[26];

int main() {
    int n, k;
    cin >> n >> k;

    for (int i = 0; i <= n; i++) ring[i] = '?';
    int p = 1;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        p = p + s;
        if (p > n) p = p % n;  //~ turning
        if (ring[p] == '?') {
            if (used[c - 'A']) {  //~ duplicate
                cout << "!";
                return 0;
            }
            ring[p] = c;  //~ duplicate
        } else if (ring[p] != c) {
            cout << "!";
            return 0;
        }
    }
    for (int i = p; i >= 1; i--) cout << ring[i];
    for (int i = n; i > p; i--) cout << ring[i];

    return 0;
}
//~ turning: The arrow can land on 0 although cells start at 1.
//~ duplicate: No letter is ever marked as used.
//~ false: reading sizing storing clash printing unset
//~ varies
