#include <iostream>
#include <string>
using namespace std;

const int MAX = 25;
char wheel[MAX];

void init() {
    for (int i = 0; i < MAX; i++) wheel[i] = '?';
}

int main() {
    int n, k;
    cin >> n >> k;
    init();

    string history = "";
    int pointer = 0;
    bool valid = true;
    while (k-- && valid) {
        int s;
        char c;
        cin >> s >> c;
        pointer = (pointer + s) % MAX; //~ turning

        if (wheel[pointer] == '?') {
            if (!history.find(c)) { //~ duplicate
                valid = false;
            }
            history += c;
            wheel[pointer] = c;
        } else if (wheel[pointer] != c) {
            valid = false;
        }
    }

    if (!valid) {
        cout << "!" << "\n";
        return 0;
    }
    for (int i = 0; i < n; i++) {
        cout << wheel[(pointer - i + n) % n];
    }
    cout << "\n";
}
//~ turning: The position wraps at 25 instead of N.
//~ duplicate: The result of find is used as a truth value, so only a repeat of the first letter is caught.
//~ false: reading storing clash printing unset
//~ varies
