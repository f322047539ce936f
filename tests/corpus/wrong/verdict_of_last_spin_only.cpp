#include <iostream>
#include <deque>
#include <map>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    deque<char> d(n, '?');
    bool match = true;
    int debug = 0;

    while (k--) {
        int a;
        char b;
        cin >> a >> b;
        for (int i = 0; i < a; i++) {
            char t = d.back();
            d.pop_back();
            d.push_front(t);
            debug++;
        }
        match = (d[0] == '?' || d[0] == b); //~ clash
        if (match) d[0] = b;
    }

    map<char, int> m;
    bool twice = false;
    for (char c : d) {
        if (c != '?' && ++m[c] == 2) twice = true;
    }

    if (!match || twice) {
        cout << "!\n";
    } else {
        for (char c : d) cout << c;
        cout << "\n";
    }
}
//~ clash: The flag is set anew at each spin, so only a clash in the last spin is remembered.
//~ false: reading sizing turning storing duplicate printing unset
