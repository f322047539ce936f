#include <iostream>
#include <vector>
using namespace std;

class Wheel {
public:
    vector<char> cell;
    int size;
    long long pos; //~ unset
    bool broken;

    Wheel(int n) { //~ unset
        size = n;
        broken = false;
        cell.resize(n, '?');
    }

    void spin(int s, char c) {
        pos = pos + s;
        int i = pos % size;
        if (cell[i] != '?' && cell[i] != c) broken = true; //~ duplicate
        cell[i] = c; //~ duplicate
    }

    void print() {
        if (broken) {
            cout << "!"; //~ printing
        }
        for (int i = 0; i < size; i++) { //~ printing
            cout << cell[(pos % size - i + size) % size];
        }
    }
};

int main() {
    int n, k;
    cin >> n >> k;

    Wheel w(n);
    for (int t = 0; t < k; t++) {
        int s;
        char c;
        cin >> s >> c;
        w.spin(s, c);
    }
    w.print();
    return 0;
}
//~ unset: The constructor never gives pos a value.
//~ duplicate: No check is made for the same letter in two cells.
//~ printing: After ! the wheel is printed as well.
//~ shows: out-of-bounds
//~ false: reading sizing storing clash
//~ varies
