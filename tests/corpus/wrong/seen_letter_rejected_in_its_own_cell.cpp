#include <bits/stdc++.h>
using namespace std;

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, k;
    cin >> n >> k;
    vector<pair<int, char>> rec(k);
    for (auto &r : rec) cin >> r.first >> r.second;

    string w(n, '?');
    set<char> seen;
    int p = 0;
    for (auto &r : rec) {
        p = ((p - r.first) % n + n) % n;
        if (w[p] != '?' && w[p] != r.second) {
            cout << '!';
            return 0;
        }
        if (seen.count(r.second)) { //~ duplicate
            cout << '!';
            return 0;
        }
        seen.insert(r.second);
        w[p] = r.second;
    }
    cout << w.substr(p) + w.substr(0, p) << '\n';
    return 0;
}
//~ duplicate: A letter seen again in its own cell counts as a duplicate.
//~ false: reading sizing turning storing printing unset
