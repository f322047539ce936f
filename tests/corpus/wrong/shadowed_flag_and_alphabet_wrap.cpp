#include <bits/stdc++.h>
using namespace std;

int n, k;
bool bad = false;
vector<char> wheel(26, '?'); //~ sizing turning

void solve() {
    int cur = 0;
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        cur = (cur + s) % wheel.size(); //~ turning sizing

        if (wheel[cur] != '?' && wheel[cur] != c) {
            bool bad = true; //~ clash
            break;
        }
        wheel[cur] = c;
        if (count(wheel.begin(), wheel.end(), c) > 1) {
            bad = true;
            break;
        }
    }

    if (bad) {
        cout << "!";
        return;
    }
    for (int i = 0; i < n; i++) {
        cout << wheel[(cur - i + n) % n];
    }
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> n >> k;
    solve();
}
//~ turning sizing: The position wraps at the vector's 26 cells instead of at N.
//~ clash: A clash sets a new local variable named bad, so the real flag stays false.
//~ false: reading storing duplicate printing unset
