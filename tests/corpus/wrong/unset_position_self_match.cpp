#include <bits/stdc++.h>
using namespace std;

bool overlap(const vector<char>& v) {
    for (int i = 0; i < (int)v.size(); i++) {
        for (int j = i; j < (int)v.size(); j++) { //~ duplicate
            if (v[i] != '?' && v[i] == v[j]) return true; //~ duplicate
        }
    }
    return false;
}

int main() {
    cin.tie(0);
    int n, k;
    int total; //~ unset
    cin >> n >> k;
    vector<char> v(n, '?');

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        total += s; //~ unset
        int p = total % n;
        if (v[p] != '?' && v[p] != c) {
            cout << "!";
            return 0;
        }
        v[p] = c;
    }

    if (overlap(v)) {
        cout << "!";
        return 0;
    }
    for (int i = n; i >= 1; i--) cout << v[(total + i) % n];
    return 0;
}
//~ unset: total is added to before it has been given a value.
//~ duplicate: The inner loop starts at i, so every letter is found equal to itself.
//~ false: reading sizing storing clash printing
//~ varies
