#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

bool place(vector<char>& face, int top, char mark) {
    if (face[top] && face[top] != mark) return false; //~ duplicate
    face[top] = mark; //~ duplicate
    return true;
}

string spell(const vector<char>& face, int top) {
    string text;
    int slots = face.size();
    for (int d = 0; d < slots; d++) {
        int at = (top - d + slots) % slots;
        text += face[at] == 0 ? '?' : face[at];
    }
    return text;
}

int main() {
    int slots, turns, top = 0;
    cin >> slots >> turns;
    vector<char> face(slots, 0);
    while (turns--) {
        int clicks;
        char mark;
        cin >> clicks >> mark;
        top = (top + clicks) % slots;
        if (!place(face, top, mark)) {
            cout << "!";
            return 0;
        }
    }
    cout << spell(face, top);
}
//~ duplicate: Other cells are never searched.
//~ false: reading sizing turning storing clash printing unset
