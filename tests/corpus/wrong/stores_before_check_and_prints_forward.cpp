#include <bits/stdc++.h>
using namespace std;

int N, K;
char wheel[26];
int check[26];

int main() {
    cin >> N >> K;
    fill(wheel, wheel + 26, '?');
    int pos = 0;
    bool impossible = false;

    for (int i = 0; i < K; i++) {
        int S;
        char C;
        cin >> S >> C;
        pos = (pos + S) % N; //~ turning
        wheel[pos] = C; //~ clash storing
        if (wheel[pos] != '?' && wheel[pos] != C) { //~ clash
            impossible = true;
        }
    }

    for (int i = 0; i < N; i++) {
        if (wheel[i] == '?') continue;
        if (++check[wheel[i] - 'A'] >= 2) impossible = true;
    }

    if (impossible) cout << "!";
    else {
        for (int i = 0; i < N; i++) {
            cout << wheel[(pos + i) % N]; //~ printing
        }
    }
    return 0;
}
//~ clash: The cell is overwritten before it is compared.
//~ printing: The wheel is printed in the same direction as the arrow moves, so it comes out anticlockwise.
//~ false: reading sizing duplicate unset
