#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int spin(int pos, int step, int n) {
    pos += step;
    if (pos >= n)  //~ turning
        pos -= n;  //~ turning
    return pos;
}

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> v(n, '?');
    int pos = 0;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        pos = spin(pos, s, n);
        if (v.at(pos) == c) continue;
        if (v.at(pos) != '?' || count(v.begin(), v.end(), c) > 0) {
            cout << "!";
            return 0;
        }
        v.at(pos) = c;
    }
    for (int i = pos; i >= 0; i--) cout << v[i];
    for (int i = n - 1; i > pos; i--) cout << v[i];

    return 0;
}
//~ turning: A spin of more than one lap leaves the wheel.
//~ shows: large-spin
//~ false: reading sizing storing clash duplicate printing unset
//~ varies
