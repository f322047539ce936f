#include <iostream>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    char wheel[25];
    for (int i = 0; i < n; i++) wheel[i] = '?';
    int pos = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        pos = pos + s;
        pos = pos % n;
        if (wheel[pos] != '?' && wheel[pos] != c) {   // 이미 글자가 있으면 안 됨
            cout << "!";
            return 0;
        }
        for (int j = 0; j < n; j++) {
            if (wheel[j] == c && j != pos) {
                cout << "!";
                return 0;
            }
        }
        wheel[pos] = c;
    }

    // 화살표부터 시계방향으로
    for (int i = pos; i >= 0; i--) {
        cout << wheel[i];
    }
    for (int i = 0; i < pos; i++) { //~ printing
        cout << wheel[i];
    }
    return 0;
}
//~ printing: The second loop runs the wrong way.
//~ false: reading sizing turning storing clash duplicate unset
