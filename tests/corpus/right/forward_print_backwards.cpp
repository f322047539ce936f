#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    int idx = 0;
    int cnt = 0;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        idx = (idx + s) % n;
        cnt++;
        //cout << idx << " " << c << endl;
        if (wheel[idx] == c) continue;
        if (wheel[idx] != '?') {
            cout << "!";
            return 0;
        }
        for (int j = 0; j < n; j++) {
            if (wheel[j] == c) {
                cout << "!";
                return 0;
            }
        }
        wheel[idx] = c;
    }

    // 거꾸로 출력
    for (int i = idx; i >= 0; i--) cout << wheel[i];
    for (int i = n - 1; i > idx; i--) cout << wheel[i];
    return 0;
}
//~ right: adds S, prints backwards in two loops
