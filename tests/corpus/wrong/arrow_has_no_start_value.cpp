#include <iostream>
#include <vector>
using namespace std;

struct Wheel {
    vector<char> cell;
    int arrow; //~ unset

    Wheel(int n) { //~ unset
        cell.resize(n, '?');
    }
    void turn(int s) {
        for (int i = 0; i < s; i++) {
            arrow++; //~ unset
            if (arrow == (int)cell.size()) arrow = 0;
        }
    }
    bool write(char c) {
        if (cell[arrow] == c) return true;
        if (cell[arrow] != '?') return false;
        for (char x : cell)
            if (x == c) return false;
        cell[arrow] = c;
        return true;
    }
};

int main() {
    int n, k;
    cin >> n >> k;
    Wheel w(n);
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        w.turn(s);
        if (!w.write(c)) {
            cout << "!\n";
            return 0;
        }
    }
    for (int i = 0; i < n; i++)
        cout << w.cell[(w.arrow + n - i) % n];
    cout << "\n";
}
//~ unset: The constructor gives the arrow no value.
//~ shows: out-of-bounds
//~ false: reading sizing storing clash duplicate printing
//~ varies
