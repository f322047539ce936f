#include <iostream>
#include <vector>
using namespace std;

bool hasTwice(const vector<char>& r) {
    for (size_t a = 0; a < r.size(); a++) {
        if (r[a] == '?') continue;
        for (size_t b = a + 1; b < r.size(); b++) {
            if (r[a] == r[b]) return true;
        }
    }
    return false;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> roulette(n, '?');
    int now = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        now = (now + s) % n; // 시계방향 //~ turning printing
        if (roulette[now] != '?' && roulette[now] != c) {
            cout << "!" << endl;
            return 0;
        }
        roulette[now] = c;
    }

    if (hasTwice(roulette)) {
        cout << "!" << endl;
        return 0;
    }
    for (int i = 0; i < n; i++) {
        cout << roulette[(now + i) % n]; //~ turning printing
    }
    cout << endl;
    return 0;
}
//~ turning printing: The position moves forwards and the wheel is also printed forwards, so it comes out the wrong way round.
//~ false: reading sizing storing clash duplicate unset
