#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;

    vector<char> w;
    w.reserve(n);  //~ sizing
    for (int i = 0; i < n; i++) w[i] = '?';  //~ sizing
    int p = 0;
    bool used[26] = {};
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        p = (p + n - s % n) % n;
        if (w[p] != c) {
            if (w[p] != '?' || used[c - 'A']) {
                cout << "!";
                return 0;
            }
            used[c - 'A'] = true;
            w[p] = c;
        }
    }
    for (size_t i = 0; i < w.size(); i++)
        cout << w[(p + i) % n];

    return 0;
}
//~ sizing: Reserving room leaves the vector empty.
//~ shows: out-of-bounds
//~ false: reading turning storing clash duplicate printing unset
//~ varies
