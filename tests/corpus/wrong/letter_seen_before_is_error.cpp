#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cout.tie(NULL);

    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    vector<int> times(26, 0);
    int ptr = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char al;
        cin >> s >> al;
        ptr = (ptr + s) % n;

        if (wheel[ptr] != '?' && wheel[ptr] != al) {
            cout << "!";
            return 0;
        }
        wheel[ptr] = al;
        times[al - 'A']++; //~ duplicate clash
    }

    for (int i = 0; i < 26; i++) {
        if (times[i] > 1) { //~ duplicate clash
            cout << "!";
            return 0;
        }
    }
    for (int i = 0; i < n; i++) {
        cout << wheel[(n + ptr - i) % n];
    }
    return 0;
}
//~ duplicate clash: It counts how often a letter is in the log, not in the wheel, so a revisit is rejected.
//~ false: reading sizing turning storing printing unset
