#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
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
        face[top] = mark;
    }
    rotate(face.begin(), face.begin() + (top + 1) % slots, face.end());
    reverse(face.begin(), face.end());
    for (char shown : face)
        cout << shown << " "; //~ printing
}
//~ printing: It prints a space after each cell.
//~ false: reading sizing turning storing clash duplicate unset
