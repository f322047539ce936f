#include <iostream>
#include <string>
using namespace std;

int s[100];
char c[100];

void input(int& n, int& k) {
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        cin >> s[i] >> c[i];
    }
}

int main() {
    int n, k;
    input(n, k);

    string wheel(n, '?');
    int pos = 0;

    for (int i = 0; i < k; i++) {
        pos = (pos + s[i]) % n;
        if (wheel[pos] != '?' && wheel[pos] != c[i]) { //~ duplicate
            cout << "!" << endl;
            return 0;
        }
        wheel[s[i] % n] = c[i]; //~ storing duplicate
    }

    string res = "";
    for (int i = 0; i < n; i++) {
        res = wheel[(pos + i) % n] + res; //~ printing
    }
    cout << res << endl;
    return 0;
}
//~ storing: The letter goes into cell S mod N instead of the cell under the pointer.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing: Reversing the whole text puts the pointer's cell last instead of first.
//~ false: reading sizing turning clash unset
