#include <iostream>
#include <vector>
using namespace std;

int main() {
    cin.tie(NULL);
    ios::sync_with_stdio(false);

    int n, k;
    cin >> n >> k;
    vector<char> vec(n, '?');
    bool alpha[26] = { false, };
    int known = 0, cur = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        cur = (cur + s) % n;

        if (vec[cur] == '?') {
            if (alpha[c - 'A']) { //~ duplicate
                cout << "!";
                return 0;
            }
            vec[cur] = c; //~ duplicate
            known++;
        }
        else if (vec[cur] != c) {
            cout << "!";
            return 0;
        }
        if (known == n) break; // 다 채움 //~ reading
    }

    for (int i = 0; i < n; i++) {
        cout << vec[(cur - i + n) % n];
    }
    return 0;
}
//~ duplicate: The letter is never marked in alpha, so the duplicate test never fires.
//~ reading: It stops as soon as the wheel is full and ignores the remaining spins.
//~ false: sizing turning storing clash printing unset
