#include <iostream>
#include <string>
using namespace std;

int n, k;
string wheel;

bool put(int pos, char c) {
    if (wheel[pos] == '?' || wheel[pos] == c) {
        wheel[pos] = c;
        return true;
    }
    return false;
}

bool allDifferent() {
    for (int i = 0; i < n; i++) {
        if (wheel[i] == '?') continue;
        for (int j = 0; j < i; j++) {
            if (wheel[i] == wheel[j]) return false;
        }
    }
    return true;
}

int main() {
    cin >> n >> k;
    wheel.assign(n, '?');
    int pos = 0;
    bool possible = true;
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        pos = (pos + n - s % n) % n;
        possible = put(pos, c); //~ clash
    }
    if (possible && allDifferent()) {
        for (int i = 0; i < n; i++) cout << wheel[(pos + i) % n];
    } else {
        cout << "!";
    }
    cout << endl;
}
//~ clash: A later good spin erases an earlier clash.
//~ false: reading sizing turning storing duplicate printing unset
