#include <bits/stdc++.h>
using namespace std;

map<int, char> cell;
set<char> appeared;

int main() {
    int n, k;
    cin >> n >> k;

    int cur = 0;
    for (int q = 1; q <= k; q++) {
        int s;
        char c;
        cin >> s >> c;

        cur -= s;
        while (cur < 0) cur += n;

        auto it = cell.find(cur);
        if (it == cell.end()) {
            if (appeared.count(c)) {
                puts("!");
                return 0;
            }
            cell[cur] = c;
            appeared.insert(c);
        } else {
            if (it->second != c) {
                puts("!");
                return 0;
            }
        }
    }

    string ret;
    for (auto it = cell.find(cur); it != cell.end(); it++) { //~ printing
        ret += it->second; //~ printing
    }
    for (auto it = cell.begin(); it->first != cur; it++) { //~ printing
        ret += it->second; //~ printing
    }
    while (ret.size() < n) ret += '?'; //~ printing

    cout << ret << endl;
}
//~ printing: The known letters are printed side by side and all the question marks are put at the end, not in their cells.
//~ false: reading turning storing clash duplicate unset
