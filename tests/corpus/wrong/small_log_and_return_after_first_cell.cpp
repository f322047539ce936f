#include <iostream>
#include <vector>
using namespace std;

int n, k;
vector<int> moves(25); //~ sizing
vector<char> letters(25); //~ sizing

bool isUnique(vector<char> &w) {
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            if (w[i] != '?' && w[i] == w[j]) return false;
        }
        return true; //~ duplicate
    }
    return true;
}

int main() {
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        cin >> moves.at(i) >> letters.at(i);
    }

    vector<char> w(n, '?');
    int at = 0;
    for (int i = k - 1; i >= 0; i--) {
        if (w[at] != '?') { //~ clash
            cout << "!" << endl;
            return 0;
        }
        w[at] = letters[i];
        at = (at + moves[i]) % n;
    }

    if (!isUnique(w)) {
        cout << "!" << endl;
        return 0;
    }
    for (char c : w) cout << c;
    cout << endl;
    return 0;
}
//~ sizing: The log holds 25 spins, but there can be 100.
//~ clash: A revisit with the same letter is rejected.
//~ duplicate: The check returns after the first cell.
//~ false: reading turning storing printing unset
