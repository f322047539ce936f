#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    int slots, turns, top = 0;
    vector<char> face(slots, '?'); //~ sizing
    cin >> slots >> turns;
    while (turns--) {
        int clicks;
        char mark;
        cin >> clicks >> mark;
        top = (top + clicks) % slots;
        if (face[top] != mark && (face[top] != '?' || count(face.begin(), face.end(), mark))) {
            cout << "!";
            return 0;
        }
        face[top] = mark;
    }
    for (int d = 0; d < slots; d++) cout << face[(top - d + slots) % slots];
}
//~ sizing: The wheel is sized before N is read.
//~ shows: unset-variable
//~ false: turning storing clash duplicate printing
//~ varies
