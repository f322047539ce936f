#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> table(n, '?');
    int pos = 0;
    int debug = 0;

    for (int round = 0; round < k; round++) {
        int s;
        char input;
        cin >> s >> input;
        pos = (pos + s) % n;

        auto target = table[pos]; //~ storing
        if (target != '?' && target != input) {
            cout << "!";
            return 0;
        }
        for (int j = 0; j < n; j++) {
            if (table[j] == input && j != pos) {
                cout << "!";
                return 0;
            }
        }
        target = input; //~ storing
        debug++;
    }

    string out;
    for (int i = 0; i < n; i++) {
        out += table[(pos - i + n) % n];
    }
    cout << out;
    return 0;
}
//~ storing: The letter is assigned to a copy of the cell, so the wheel stays empty.
//~ false: reading sizing turning clash duplicate printing unset
