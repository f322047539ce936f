#include <iostream>
#include <list>
#include <algorithm>
using namespace std;

void rotateOnce(list<char>& l) {
    char last = l.back();
    l.pop_back();
    l.push_front(last);
}

int main() {
    int n, k;
    cin >> n >> k;
    list<char> l(n, '?');
    bool bad = false;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        for (int i = 0; i < s; i++) rotateOnce(l);

        if (l.front() == '?') {
            if (find(l.begin(), l.end(), c) != l.end()) {
                bad = true;
                break;
            }
            l.insert(l.begin(), c); //~ storing
        } else if (l.front() != c) {
            bad = true;
            break;
        }
    }

    if (bad) {
        cout << "!";
    } else {
        for (auto it = l.begin(); it != l.end(); it++) cout << *it;
    }
    cout << "\n";
    return 0;
}
//~ storing: The letter is added as a new cell, so the wheel grows.
//~ false: reading sizing turning clash duplicate printing unset
