#include <iostream>
#include <vector>
using namespace std;

void play(int n, int k) {
    vector<char> v(n, '?');
    vector<bool> used(26, false);
    int p = 0;
    bool wrong; //~ unset

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        p = (p + s) % n;
        if (v[p] == '?') {
            if (used[c - 'A']) { //~ duplicate
                wrong = true;
            }
            v[p] = c; //~ duplicate
        }
        else if (v[p] != c) {
            wrong = true;
        }
    }

    if (wrong) { //~ unset
        cout << "!" << endl;
        return;
    }
    for (int i = 0; i < n; i++) {
        int t = p - i;
        if (t < 0) t += n;
        cout << v[t];
    }
    cout << endl;
}

int main() {
    int n, k;
    cin >> n >> k;
    play(n, k);
    return 0;
}
//~ unset: The flag has no value when nothing goes wrong.
//~ duplicate: No letter is ever marked as used.
//~ false: reading sizing turning storing clash printing
//~ varies
