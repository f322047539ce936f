#include <iostream>
#include <vector>
#include <utility>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<pair<int, char>> memo(k);
    for (auto& m : memo) {
        cin >> m.first >> m.second;
    }

    vector<char> ans(n, '?');
    int cur = 0;
    ans[0] = memo[0].second; // 처음 멈춘 곳을 0번으로

    bool ok = true;
    for (int i = 1; i < k; i++) {
        cur = ((cur - memo[i].first) % n + n) % n;
        if (ans[cur] == '?') {
            ans[cur] = memo[i].second;
        } else if (ans[cur] != memo[i].second) {
            ok = false;
            break;
        }
    }

    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            if (ans[i] == '?') continue;
            if (ans[i] == ans[j]) ok = false;
        }
    }

    if (ok) {
        for (int i = 0; i < n; i++) { //~ printing
            cout << ans[i]; //~ printing
        }
    } else {
        cout << '!';
    }
    cout << '\n';

    return 0;
}
//~ printing: The wheel is printed from the cell of the first spin, not from the cell of the last one.
//~ false: reading sizing turning storing clash duplicate unset
