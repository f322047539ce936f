#include <iostream>
#include <string>
#include <algorithm>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    // string test = "HONITAVR";
    string wheel = "????????"; //~ sizing
    bool flag = true;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;

        for (int i = 0; i < s; i++) {
            rotate(wheel.begin(), wheel.end() - 1, wheel.end());
        }

        size_t found = wheel.find(c);
        if (found == 0) continue;
        if (found != string::npos) {
            flag = false;
            break;
        }
        if (wheel[0] != '?') {
            flag = false;
            break;
        }
        wheel[0] = c;
    }

    if (flag) cout << wheel << "\n";
    else cout << "!\n";
    return 0;
}
//~ sizing: The wheel always has eight cells, as in the picture, whatever N is.
//~ false: reading turning storing clash duplicate printing unset
