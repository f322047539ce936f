#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, k, s;
    char c;
    cin >> n >> k;

    vector<char> v(n, 0);
    bool used[26] = {};
    cin >> s >> c;
    v[0] = c; //~ duplicate
    int p = 0;

    for (int i = 1; i < k; i++) {
        cin >> s >> c;
        p = (p + s) % n;
        if (v[p] == 0) {
            if (used[c - 65]) {
                cout << "!";
                return 0;
            }
            used[c - 65] = true;
            v[p] = c;
        } else if (v[p] != c) {
            cout << "!";
            return 0;
        }
    }

    for (int i = 0; i < n; i++) {
        int x = v[(p + n - i) % n]; //~ printing
        cout << (x == 0 ? '?' : x); //~ printing
    }
    return 0;
}
//~ duplicate: The first letter is never marked as used.
//~ printing: The cells are printed as numbers.
//~ false: reading sizing turning storing clash unset
