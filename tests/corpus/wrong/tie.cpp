#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cout.tie(nullptr);
    int slots, turns, top = 0;
    cin >> slots >> turns;
    string face(slots, '?');
    for (int t = 0; t < turns; t++) {
        int clicks;
        char mark;
        cin >> clicks >> mark;
        top = (top + clicks) % slots;
        if (face[top] != mark && (face[top] != '?' || face.find(mark) != string::npos)) {
            cout << "!";
            return 0;
        }
        face[top] = mark; //~ printing
    }
    return 0; //~ printing
}
//~ printing: The wheel is never printed.
//~ false: reading sizing turning storing clash duplicate unset
