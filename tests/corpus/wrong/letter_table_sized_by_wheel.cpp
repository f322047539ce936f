#include <iostream>
#include <vector>
using namespace std;

int main() {
    cin.tie(0);
    int n, k;
    cin >> n >> k;

    vector<char> pan(n, '?');
    vector<int> times(n, 0); //~ sizing duplicate
    int here = 0;
    bool flag = false;

    for (int i = 1; i <= k; i++) {
        int a;
        char b;
        cin >> a >> b;
        here = (here + a) % n;
        if (pan[here] == b) {
        }
        else if (pan[here] == '?') {
            pan[here] = b;
            times.at(b - 'A')++;
            if (times.at(b - 'A') == 2) flag = true;
        }
        else {
            flag = true;
        }
    }

    if (flag == true) {
        cout << "!";
        return 0;
    }
    int printed = 0;
    while (printed < n) {
        cout << pan[here];
        here = here == 0 ? n - 1 : here - 1;
        printed++;
    }
    return 0;
}
//~ sizing: The letter table has one entry for each cell, not for each letter.
//~ shows: out-of-bounds
//~ false: reading turning storing clash printing unset
