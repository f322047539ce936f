#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<pair<int, char>> rec;
    for (int i = 0; i < n; i++) {  //~ reading
        int s = 0;
        char c = '?';
        cin >> s >> c;
        rec.push_back({s, c});
    }
    reverse(rec.begin(), rec.end());
    string ans(n, '?');
    int p = 0;
    for (auto &r : rec) {
        if (ans[p] != '?' && ans[p] != r.second) {  //~ duplicate
            cout << "!";
            return 0;
        }
        ans[p] = r.second;  //~ duplicate
        p = (p + r.first) % n;
    }
    cout << ans << '\n';  //~ duplicate

    return 0;
}
//~ reading: N records are read instead of K.
//~ duplicate: One letter may be in two cells.
//~ false: sizing turning storing clash printing unset
