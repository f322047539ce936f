#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

bool place(string& face, vector<int> taken, int top, char mark) { //~ duplicate
    if (face[top] == mark) return true;
    if (face[top] != '?' || taken[mark - 'A']) return false;
    face[top] = mark;
    taken[mark - 'A'] = 1;
    return true;
}

int main() {
    int slots, turns, top = 0;
    cin >> slots >> turns;
    string face(slots, '?');
    vector<int> taken(26);
    while (turns--) {
        int clicks;
        char mark;
        cin >> clicks >> mark;
        top = (top + clicks) % slots;
        if (!place(face, taken, top, mark)) {
            cout << "!";
            return 0;
        }
    }
    for (int d = 0; d < slots; d++) cout << face[(top - d + slots) % slots];
}
//~ duplicate: The change to `taken` never reaches the caller.
//~ false: reading sizing turning storing clash printing unset
