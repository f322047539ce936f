#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

void rotateWheel(vector<char>& v, int s) {
    s %= v.size();
    rotate(v.rbegin(), v.rbegin() + s, v.rend());
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> v(k, '?'); //~ sizing

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        rotateWheel(v, s);

        if (v.front() != '?') { //~ clash
            cout << "!\n";
            return 0;
        }
        if (find(v.begin() + 1, v.end(), c) != v.end()) {
            cout << "!\n";
            return 0;
        }
        v.front() = c;
    }

    for (auto it = v.begin(); it != v.end(); ++it) {
        cout << *it;
    }
    cout << "\n";
    return 0;
}
//~ sizing: The wheel gets K cells instead of N.
//~ clash: Any filled cell is rejected, even when it holds the same letter.
//~ false: reading turning storing duplicate printing unset
//~ varies
