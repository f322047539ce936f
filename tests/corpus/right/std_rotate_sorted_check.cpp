#include <bits/stdc++.h>
using namespace std;

bool hasSame(vector<char> v) {
    sort(v.begin(), v.end());
    for (int i = 1; i < (int)v.size(); i++) {
        if (v[i] == v[i - 1] && isalpha(v[i])) return true;
    }
    return false;
}

int main() {
    cin.tie(0);
    ios::sync_with_stdio(0);
    int n, k;
    cin >> n >> k;
    vector<char> roulette;
    roulette.resize(n, '?');

    int i;
    for (i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        s %= n;
        rotate(roulette.begin(), roulette.end() - s, roulette.end());
        if (roulette[0] != '?' && roulette[0] != c) break;
        roulette[0] = c;
    }

    if (i < k || hasSame(roulette)) cout << "!";
    else cout << string(roulette.begin(), roulette.end());
}
//~ right: std::rotate, a break seen through the loop counter, sorts a by-value copy
