#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    vector<int> s(k);
    vector<char> c(k);
    for (int i = 0; i < k; i++) {
        cin >> s[i] >> c[i];
    }

    map<char, int> freq;
    for (int i = 0; i < k; i++) {
        freq[c[i]]++; //~ duplicate
    }
    for (auto p : freq) {
        if (p.second > 1) { //~ duplicate
            cout << "!";
            return 0;
        }
    }

    int cur = 0;
    for (int i = 0; i < k; i++) {
        cur = (cur + s[i]) % n; //~ turning
        if (wheel[cur] == '?') { //~ clash
            wheel[cur] = c[i];
        } //~ clash
    }

    for (int i = cur; i < n; i++) cout << wheel[i]; //~ printing
    for (int i = 0; i < cur; i++) cout << wheel[i]; //~ printing
    return 0;
}
//~ duplicate: Letters are counted in the log, not on the wheel.
//~ clash: A different letter in a filled cell is ignored.
//~ printing: The wheel comes out anticlockwise.
//~ false: reading sizing storing unset
