#include <iostream>
#include <vector>
#include <set>
using namespace std;

bool conflict(vector<char>& w, int i, char c) {
    if (w[i] == '?') return false;
    if (w[i] != '?' || w[i] != c) return true; //~ clash
    return false;
}

bool twice(vector<char>& w) {
    set<char> s;
    for (int i = 0; i < w.size(); i++) {
        if (w[i] == '?') continue;
        if (!s.insert(w[i]).second) return true;
    }
    return false;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> w(n, '?');
    int i = 0;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        i = (i + s) % n;
        if (conflict(w, i, c)) {
            cout << "!\n";
            return 0;
        }
        w[i] = c;
    }
    if (twice(w)) {
        cout << "!\n";
        return 0;
    }
    for (int j = i; j >= 0; j--) { //~ printing
        cout << w[j];
    }
    cout << "\n"; //~ printing
}
//~ clash: The test with or is true for every filled cell, so a revisit is rejected.
//~ printing: Printing stops at cell zero and leaves out the rest.
//~ false: reading sizing turning storing duplicate unset
