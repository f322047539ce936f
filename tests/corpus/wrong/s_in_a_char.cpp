#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    int slots, turns;
    cin >> slots >> turns;
    char notes[101][2] = {}; //~ reading
    for (int t = 0; t < turns; t++)
        cin >> notes[t][0] >> notes[t][1]; //~ reading
    string face(slots, '?');
    int top = 0;
    for (int t = turns - 1; t >= 0; t--) {
        char mark = notes[t][1];
        if (face[top] != mark && (face[top] != '?' || face.find(mark) != string::npos)) {
            cout << "!";
            return 0;
        }
        face[top] = mark;
        top = (top + notes[t][0] - '0') % slots;
    }
    cout << face;
}
//~ reading: S is read into a `char`.
//~ shows: large-spin
//~ false: sizing turning storing clash duplicate printing unset
