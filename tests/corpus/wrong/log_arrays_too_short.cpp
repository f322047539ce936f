#include <iostream>
#include <array>
#include <string>
using namespace std;

array<int, 25> steps;  //~ sizing
array<char, 25> letters;  //~ sizing

int main() {
    int n, k;
    cin >> n >> k;

    for (int i = 0; i < k; i++) {
        cin >> steps.at(i) >> letters.at(i);
    }
    string w(n, '?');
    int p = 0;
    for (int i = k - 1; i >= 0; i--) {
        if (w[p] != letters[i]) {
            if (w[p] != '?' || w.find(letters[i]) != string::npos) {
                cout << "!";
                return 0;
            }
            w[p] = letters[i];
        }
        p = (p + steps[i]) % n;
    }
    cout << w << endl;

    return 0;
}
//~ sizing: The log holds only 25 spins.
//~ false: turning storing clash duplicate printing unset
//~ varies
