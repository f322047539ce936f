#include <iostream>
#include <vector>
using namespace std;

bool put(vector<char>& wheel, vector<bool> used, int pos, char c) { //~ duplicate
    if (wheel[pos] == c) return true;
    if (wheel[pos] != '?') return false;
    if (used[c - 'A']) return false;
    wheel[pos] = c;
    used[c - 'A'] = true; //~ duplicate
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    vector<bool> used(26, false);
    int pos = 0;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        pos = (pos + s) % n;
        if (!put(wheel, used, pos, c)) {
            cout << "!";
            return 0;
        }
    }

    for (int i = 0; i < n; i++) {
        cout << wheel[(pos - i + n) % n];
    }
    return 0;
}
//~ duplicate: The table of used letters is passed by value, so its marks never reach the next spin.
//~ false: reading sizing turning storing clash printing unset
