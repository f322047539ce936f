#include <bits/stdc++.h>
using namespace std;

string solve(int n, int k) {
    unordered_map<char, int> at;
    vector<char> wheel(n, '?');
    int total = 0;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        total += s;
        int p = total % n;
        if (wheel[p] != '?' && wheel[p] != c) return "!";
        if (at[c] && at[c] != p) return "!"; //~ duplicate
        at[c] = p; //~ duplicate
        wheel[p] = c;
    }

    string res;
    for (int i = total % n; (int)res.size() < n; i--) {
        if (i < 0) i += n;
        res.push_back(wheel[i]);
    }
    return res;
}

int main() {
    int n, k;
    cin >> n >> k;
    cout << solve(n, k) << "\n";
}
//~ duplicate: A letter in cell zero looks as if it was never seen.
//~ false: reading sizing turning storing clash printing unset
