#include <iostream>
#include <vector>
using namespace std;

void show(const vector<char> &w, int from) {
    int n = w.size();
    for (int i = 0; i < n; i++)
        cout << w[(from - i + n) % n];
    cout << endl;
}

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> w(n, '?');
    int p = 0;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        p = s % n;  //~ turning
        if (w[p] == '?') {  //~ clash duplicate
            w[p] = c;  //~ duplicate
        } else {  //~ clash
            cout << "!";
            return 0;
        }
    }
    show(w, p);

    return 0;
}
//~ turning: Each spin starts from cell 0.
//~ clash: A revisit is rejected.
//~ duplicate: One letter may be in two cells.
//~ false: reading sizing storing printing unset
