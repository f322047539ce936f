#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    int slots, turns, top = 0;
    cin >> slots >> turns;
    vector<char> face(slots);
    for (int t = 0; t < turns; t++) {
        int clicks;
        char mark;
        cin >> clicks >> mark;
        top = (top + clicks) % slots;
        if (face[top] != mark && (face[top] || count(face.begin(), face.end(), mark))) {
            cout << "!";
            return 0;
        }
        face[top] = mark;
    }
    for (int d = 0; d < turns; d++) { //~ printing
        if (face[d] == 0) {
            face[d] = '?';
        }
    }
    for (int d = 0; d < slots; d++) cout << face[(top - d + slots) % slots];
}
//~ printing: The loop that fills in `?` stops at K, not N.
//~ shows: out-of-bounds
//~ false: reading turning storing clash duplicate unset
//~ varies
