#include <bits/stdc++.h>
using namespace std;

bool repeated(const string &w) {
    string t;
    for (char c : w)
        if (c != '?') t += c;
    size_t before = t.size();
    t.erase(unique(t.begin(), t.end()), t.end()); //~ duplicate
    return t.size() != before;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);

    int n, k;
    cin >> n >> k;
    string w(n, '?');
    bool ok = 1;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        s %= n;
        rotate(w.begin(), w.begin() + s, w.end()); //~ turning
        if (w[0] == '?') w[0] = c;
        else if (w[0] != c) ok = 0;
    }
    if (repeated(w)) ok = 0;

    if (ok) cout << w << '\n'; //~ printing
    else cout << "!\n";
}
//~ turning: The wheel is rotated the wrong way.
//~ duplicate: The letters are not sorted, so unique finds only repeats that are side by side.
//~ false: reading sizing storing clash unset
