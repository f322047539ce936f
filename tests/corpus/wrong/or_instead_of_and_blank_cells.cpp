#include <iostream>
#include <vector>
using namespace std;

int main() {
    int size, tries;
    cin >> size >> tries;

    vector<char> wheel(size, ' '); //~ sizing printing
    int pin = 0;
    bool lucky = true;

    for (int i = 0; i < tries; i++) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) {
            pin++;
            if (pin == size) pin = 0;
        }

        if (wheel[pin] != ' ' || wheel[pin] != c) { //~ clash
            lucky = false;
        }
        for (int j = 0; j < size; j++) {
            if (j != pin && wheel[j] == c) lucky = false;
        }
        wheel[pin] = c;
    }

    if (!lucky) {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < size; i++) {
        cout << wheel[(pin + size - i) % size]; //~ printing
    }
    return 0;
}
//~ clash: The two tests are joined with or, so every spin counts as a clash.
//~ printing sizing: Unknown cells are blanks and are never turned into question marks.
//~ false: reading turning storing duplicate unset
