#include <iostream>
#include <list>
#include <algorithm>
using namespace std;

void turn(list<char> &w, int times) {
    for (int i = 0; i < times; i++) {
        char last = w.back();
        w.pop_back();
        w.push_front(last);
    }
}

int main() {
    int n, k;
    cin >> n >> k;

    list<char> w(n, '?');
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        turn(w, s);
        if (w.front() != '?' || w.front() != c) {  //~ clash
            cout << "!";
            return 0;
        }
        w.front() = c;
        if (count(w.begin(), w.end(), c) > 1) {
            cout << "!";
            return 0;
        }
    }
    for (auto x : w) cout << x;

    return 0;
}
//~ clash: The test is true for every cell.
//~ false: reading sizing turning storing duplicate printing unset
