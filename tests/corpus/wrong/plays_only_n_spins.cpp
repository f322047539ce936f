#include <iostream>
#include <vector>
using namespace std;

int S[101];
char L[101];

int main() {
    int n, k;
    cin >> n >> k;
    for (int i = 0; i < k; i++) {
        cin >> S[i] >> L[i];
    }

    vector<char> pan(n, '?');
    int where = 0;
    int temp = 0;

    for (int i = 0; i < n && i < k; i++) { //~ reading
        where = (where + S[i]) % n;
        if (pan[where] != '?' && pan[where] != L[i]) {
            cout << "!";
            return 0;
        }
        for (int j = 0; j < n; j++) {
            if (j != where && pan[j] == L[i]) {
                cout << "!";
                return 0;
            }
        }
        pan[where] = L[i];
        temp = i;
    }

    for (int i = where; i >= 0; i--) cout << pan[i];
    for (int i = n - 1; i > where; i--) cout << pan[i];
    return 0;
}
//~ reading: It plays at most N spins of the log, so later spins are ignored.
//~ false: sizing turning storing clash duplicate printing unset
