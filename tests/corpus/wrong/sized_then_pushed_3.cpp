#include <iostream>
#include <deque>
#include <algorithm>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    deque<char> d(n);  //~ sizing
    for (int i = 0; i < n; i++) {
        d.push_back('?');  //~ sizing
    }
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) {
            d.push_front(d.back());
            d.pop_back();
        }
        if (d[0] == c) continue;
        if (d[0] == '?' && find(d.begin(), d.end(), c) == d.end()) {
            d[0] = c;
        } else {
            cout << "!";
            return 0;
        }
    }
    for (char x : d) cout << x;

    return 0;
}
//~ sizing: The wheel gets twice as many cells.
//~ false: reading turning storing clash duplicate printing unset
