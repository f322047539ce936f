#include <bits/stdc++.h>
using namespace std;

struct Spin {
    int s;
    char c;
};

int n, k;
vector<Spin> logs;

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);

    cin >> n >> k;
    while (k--) { //~ reading
        Spin t;
        cin >> t.s >> t.c;
        logs.push_back(t);
    }

    vector<char> res(n, '?');
    int p = 0;
    for (int i = 0; i < k; i++) { //~ reading
        p = (p - logs[i].s + 100 * n) % n;
        if (res[p] == logs[i].c) continue;
        if (res[p] != '?' || count(res.begin(), res.end(), logs[i].c)) {
            cout << "!\n";
            return 0;
        }
        res[p] = logs[i].c;
    }

    rotate(res.begin(), res.begin() + p, res.end());
    for (char c : res) cout << c;
    cout << "\n";
}
//~ reading: Reading counts k down to -1, so the loop that plays the log never runs.
//~ false: sizing turning storing clash duplicate printing unset
