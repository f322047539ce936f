#include <iostream>
#include <vector>
#include <utility>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<pair<int, char>> memo(k);
    for (auto& m : memo) cin >> m.first >> m.second;

    vector<char> res(n, '?');
    int idx = 0;
    bool possible = true;

    // 마지막 글자가 0번
    for (int i = k - 1; i >= 0; i--) {
        if (res[idx] != '?' && res[idx] != memo[i].second) {
            possible = false;
            break;
        }
        res[idx] = memo[i].second;
        idx = (idx + memo[i].first) % n;
    }

    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            if (res[i] != '?' && res[i] == res[j]) possible = false;
        }
    }

    if (possible) {
        for (char c : res) cout << c;
    }
    else cout << "!";
    cout << endl;
    return 0;
}
//~ right: log stored and played from the last spin, stores before it moves
