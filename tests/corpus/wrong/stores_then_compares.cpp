#include <bits/stdc++.h>
using namespace std;

typedef long long ll;

int n, k;

void print(const string& w, int st) {
    for (int i = st; i >= 0; i--) cout << w[i];
    for (int i = n - 1; i >= st; i--) cout << w[i]; //~ printing
    cout << '\n';
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);

    cin >> n >> k;
    string w(n, '?');
    int p = 0;
    bool ans = 1;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        p += s;
        p %= n;

        w[p] = c; //~ clash storing
        if (w[p] != '?' && w[p] != c) { //~ clash
            ans = 0;
            break;
        }
        if (w.find(c) != w.rfind(c)) {
            ans = 0;
            break;
        }
    }

    if (ans) print(w, p);
    else cout << "!\n";

    return 0;
}
//~ clash: The letter is stored before the cell is compared with it, so a clash can never be seen.
//~ printing: The second loop runs down to the starting cell again, which is printed twice.
//~ false: reading sizing turning duplicate unset
