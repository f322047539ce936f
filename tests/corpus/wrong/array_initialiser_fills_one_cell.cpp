#include <iostream>
using namespace std;

char wheel[26] = {'?'};  //~ sizing
int used[128];

int main() {
    int n, k;
    cin >> n >> k;

    int cur = 0;
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        cur = (cur + s) % n;
        if (wheel[cur] == c) continue;
        if (wheel[cur] != '?' || used[c]) {
            cout << "!";
            return 0;
        }
        wheel[cur] = c;
        used[c] = 1;
    }
    for (int i = 0; i < n; i++) {
        cout << wheel[cur];
        cur--;
        if (cur < 0) cur = n - 1;
    }

    return 0;
}
//~ sizing: Only the first cell starts as a question mark.
//~ false: reading turning storing clash duplicate printing unset
