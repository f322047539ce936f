#include <iostream>
using namespace std;
char w[26]; int n, k, p;
bool put(char c) {
    if (w[p] == c) return true;
    if (w[p] != '?') return false;
    for (int i = 0; i < n; i++) if (w[i] == c) return false;
    w[p] = c;
    return true;
}
int show() { //~ printing
    for (int i = 0; i < n; i++) cout << w[(p + i) % n];
}
int main() {
    cin >> n >> k;
    for (int i = 0; i < n; i++) w[i] = '?';
    while (k--) {
        int s; char c; cin >> s >> c;
        p = (p + 100 * n - s) % n;
        if (!put(c)) { cout << "!"; return 0; }
    }
    show();
}
//~ printing: `show` promises an `int` and returns none.
//~ shows: crash
//~ false: reading sizing turning storing clash duplicate unset
//~ varies
