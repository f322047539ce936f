#include <iostream>
#include <vector>
#include <set>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> w(n, '?');
    set<char> have;
    int p = 0;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        p = (p - s) % w.size();  //~ turning
        if (p < 0) p += n;
        if (w[p] == '?') {
            if (!have.insert(c).second) {
                cout << "!";
                return 0;
            }
            w[p] = c;
        } else if (w[p] != c) {
            cout << "!";
            return 0;
        }
    }
    string out;
    for (int i = 0; i < n; i++)
        out += w[(p + i) % n];
    cout << out << "\n";

    return 0;
}
//~ turning: A negative position becomes unsigned before the remainder.
//~ false: reading sizing storing clash duplicate printing unset
