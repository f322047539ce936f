#include <iostream>
#include <vector>
using namespace std;

int n, k;
vector<char> wheel(n, '?'); //~ sizing
int alpha[26];

int main() {
    cin >> n >> k; //~ sizing
    int idx = 0;
    bool flag = false;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        idx = (idx + s) % n;

        if (wheel.at(idx) == '?') {
            wheel.at(idx) = c;
            alpha[c - 'A']++;
            if (alpha[c - 'A'] > 1) flag = true;
        }
        else if (wheel.at(idx) != c) {
            flag = true;
        }
    }

    if (flag) cout << "!";
    else {
        for (int i = 0; i < n; i++) {
            cout << wheel.at(idx);
            idx--;
            if (idx == -1) idx = n - 1;
        }
    }
    return 0;
}
//~ sizing: The global vector is made while n is still 0, so the wheel has no cells.
//~ false: turning storing clash duplicate printing
//~ varies
