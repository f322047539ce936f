#include <iostream>
#include <vector>
using namespace std;

struct Spin {
    int count;
    char letter;
};

int main() {
    int n, k;
    cin >> n >> k;
    vector<Spin> spins;
    for (int i = 0; i < k; i++) {
        Spin sp;
        cin >> sp.count >> sp.letter;
        spins.push_back(sp);
    }

    vector<int> cell(k);
    for (int i = 0; i < k; i++) {
        cell[i] = spins[i].count % n; //~ turning
    }

    for (int i = 0; i < k; i++) {
        for (int j = i + 1; j < k; j++) {
            bool sameCell = cell[i] == cell[j];
            bool sameLetter = spins[i].letter == spins[j].letter;
            if (sameCell != sameLetter) {
                cout << "!" << endl;
                return 0;
            }
        }
    }

    vector<char> out(n, '?');
    for (int i = 0; i < k; i++) {
        out[cell[i]] = spins[i].letter;
    }
    for (int i = 0; i < n; i++) {
        cout << out[(cell[k - 1] - i + n) % n];
    }
    cout << endl;
}
//~ turning: Each spin is counted from the start, not from the last stop.
//~ false: reading sizing storing clash duplicate printing unset
//~ known: line
