#include <iostream>
using namespace std;

char a[26];

void shift(int n) {
    char last = a[n - 1];
    for (int i = 1; i < n; i++)  //~ turning
        a[i] = a[i - 1];  //~ turning
    a[0] = last;
}

int main() {
    int n, k;
    cin >> n >> k;

    for (int i = 0; i < n; i++) a[i] = '?';
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        while (s--) shift(n);
        bool bad = a[0] != '?' && a[0] != c;
        for (int i = 1; i < n; i++)
            if (a[i] == c) bad = true;
        if (bad) {
            cout << "!";
            return 0;
        }
        a[0] = c;
    }
    cout << a << endl;

    return 0;
}
//~ turning: Shifting from the front copies one cell over the others.
//~ false: reading sizing storing clash duplicate printing unset
