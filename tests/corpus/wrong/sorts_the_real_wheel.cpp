#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

bool repeated(vector<char>& v) { //~ duplicate printing
    sort(v.begin(), v.end()); //~ duplicate printing
    for (int i = 1; i < (int)v.size(); i++) {
        if (v[i] != '?' && v[i] == v[i - 1]) return true;
    }
    return false;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> v(n, '?');
    int now = 0;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        if (s > n) s = s / n; // 여러 바퀴 //~ turning
        now = (now + s) % n;
        if (v[now] != '?' && v[now] != c) {
            cout << "!";
            return 0;
        }
        v[now] = c;
    }

    if (repeated(v)) { //~ duplicate printing
        cout << "!";
        return 0;
    }
    for (int i = 0; i < n; i++) cout << v[(now + n - i) % n];
    return 0;
}
//~ turning: A long spin is reduced by dividing by N instead of taking the remainder.
//~ duplicate printing: The duplicate check sorts the real wheel, so the cells are printed out of order.
//~ false: reading sizing storing clash unset
