#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    int slots, turns, top = 0;
    cin >> slots >> turns;
    string face(slots, '?');
    while (turns--) {
        int clicks;
        char mark;
        cin >> clicks >> mark;
        for (int d = 0; d < clicks; d++) {
            // cerr << d;
        }
        top = (top + clicks) % slots;
        if (face[top] != '?' && face[top] != mark) { //~ duplicate
            cout << "!";
            return 0;
        }
        face[top] = mark; //~ duplicate
    }
    for (int d = 0; d < slots; d++) cout << face[(top - d + slots) % slots];
}
//~ duplicate: Other cells are never searched.
//~ false: reading sizing turning storing clash printing unset
