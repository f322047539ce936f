#include <bits/stdc++.h>
using namespace std;

int main() {
#ifndef ONLINE_JUDGE
    freopen("at_home_only.txt", "r", stdin);
#endif
    int n, k;
    cin >> n >> k;
    deque<char> wheel(n, '?');
    while (k--) {
        int s;
        char letter;
        cin >> s >> letter;
        while (s--) {
            wheel.push_front(wheel.back());
            wheel.pop_back();
        }
        if (wheel[0] == letter) continue;
        if (wheel[0] != '?' || count(wheel.begin(), wheel.end(), letter)) {
            cout << "!" << endl;
            return 0;
        }
        wheel[0] = letter;
    }
    for (char cell : wheel) cout << cell;
}
//~ right
