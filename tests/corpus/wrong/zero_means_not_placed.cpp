#include <iostream>
#include <vector>
using namespace std;

int place[26]; //~ duplicate

bool put(vector<char>& w, int p, char c) {
    if (w[p] != '?' && w[p] != c) return false;
    if (place[c - 'A'] != 0 && place[c - 'A'] != p) return false; //~ duplicate
    w[p] = c;
    place[c - 'A'] = p; //~ duplicate
    return true;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> w(n, '?');
    int p = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        p = (p + s) % n;
        if (!put(w, p, c)) {
            cout << "!" << endl;
            return 0;
        }
    }

    int left = n;
    while (left--) {
        cout << w[p];
        p = (p == 0) ? n - 1 : p - 1;
    }
    cout << endl;
    return 0;
}
//~ duplicate: Place 0 also stands for not seen yet, so a letter in cell 0 may be put in a second cell.
//~ false: reading sizing turning storing clash printing unset
