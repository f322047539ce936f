#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> v(n, '?');
    int now = 0;
    int ok = 1;

    for (int i = 0; i < k; i++) {
        int x;
        char y;
        cin >> x >> y;
        now = (now + x) % n;

        v[now] = y; //~ clash storing
        if (v[now] != '?' && v[now] != y) { //~ clash
            ok = 0;
        }

        int same = count(v.begin(), v.end(), y);
        if (same > 1) {
            ok = 0;
        }
    }

    if (ok == 0) {
        cout << '!';
        return 0;
    }

    rotate(v.begin(), v.begin() + now + 1, v.end());
    reverse(v.begin(), v.end());
    for (auto c : v) cout << c;
    return 0;
}
//~ clash: The cell is compared only after it has been overwritten, so a clash is never seen.
//~ false: reading sizing turning duplicate printing unset
