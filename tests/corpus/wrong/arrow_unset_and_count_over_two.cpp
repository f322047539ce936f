#include <iostream>
#include <vector>
using namespace std;

int cnt[26];

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> w(n, '?');
    int pos;  //~ unset
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        pos = (pos + s) % n;  //~ unset
        if (w[pos] != '?' && w[pos] != c) {
            cout << "!";
            return 0;
        }
        w[pos] = c;
        cnt[c - 'A']++;  //~ duplicate
    }
    for (int i = 0; i < 26; i++) {
        if (cnt[i] >= 2) {  //~ duplicate
            cout << "!";
            return 0;
        }
    }
    for (int i = 0; i < n; i++)
        cout << w[(pos - i + n) % n];

    return 0;
}
//~ unset: The arrow has no starting value.
//~ duplicate: Sightings are counted instead of cells.
//~ false: reading sizing turning storing clash printing
//~ varies
