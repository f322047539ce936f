#include <bits/stdc++.h>
using namespace std;

int nextPos(int now, int s, int n) {
    int r = now - s;
    return abs(r) % n; //~ turning
}

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> v(n, '?');
    vector<pair<int, char>> q(k);

    for (auto &e : q) {
        cin >> e.first >> e.second;
    }

    int now = 0;
    string out = "";

    for (auto &e : q) {
        now = nextPos(now, e.first, n);

        if (v[now] == '?' or v[now] == e.second) { //~ duplicate
            v[now] = e.second; //~ duplicate
        } else {
            out = "!";
            break;
        }
    }

    if (out.empty()) {
        for (int i = now; i < now + n; i++) {
            out += v[i % n];
        }
    }

    cout << out << "\n";
    return 0;
}
//~ turning: abs mirrors a negative position instead of wrapping it round the wheel.
//~ duplicate: The same letter may be stored in two different cells.
//~ false: reading sizing storing clash printing unset
