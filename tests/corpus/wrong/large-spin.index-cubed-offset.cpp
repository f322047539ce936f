#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k, s, at = 0;
    bool bad = false;
    char letter;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    for (int i = 0; i < k; i++) {
        cin >> s >> letter;
        at = (at + n * n * n - s) % n; //~ turning
        if (wheel[at] != '?' && wheel[at] != letter) bad = true;
        wheel[at] = letter;
    }
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (wheel[i] != '?' && wheel[i] == wheel[j]) bad = true;
    if (bad) {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < n; i++) cout << wheel[(at + i) % n];
}
//~ turning: The offset is too small for a small wheel, so the remainder can be negative.
//~ shows: large-spin
//~ false: reading sizing storing clash duplicate printing unset
//~ varies
