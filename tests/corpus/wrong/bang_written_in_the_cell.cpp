#include <iostream>
#include <vector>
#include <set>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> slot(n, ' ');
    set<char> st;
    int pos = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;

        for (int j = 1; j < s; j++) { //~ turning
            pos++;
            if (pos == n) pos = 0;
        }

        if (slot[pos] == ' ' && st.find(c) == st.end()) {
            slot[pos] = c;
            st.insert(c);
        } else if (slot[pos] != c) {
            slot[pos] = '!'; //~ clash duplicate printing
        }
    }

    for (int i = 0; i < n; i++) {
        char c = slot[(pos + n - i) % n];
        if (c == ' ') {
            cout << '?';
        } else {
            cout << c; //~ printing
        }
    }
    cout << endl;
    return 0;
}
//~ turning: Each spin moves only S-1 cells.
//~ printing: A contradiction puts ! into one cell of the printed wheel, where ! should be the whole answer.
//~ false: reading sizing unset
