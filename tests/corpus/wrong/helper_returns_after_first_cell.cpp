#include <iostream>
#include <vector>
using namespace std;

bool distinct(const vector<char> &w) {
    for (size_t i = 0; i < w.size(); i++) {
        if (w[i] == '?') continue;
        for (size_t j = i + 1; j < w.size(); j++) {
            if (w[i] == w[j]) return false;
            else return true;  //~ duplicate
        }
    }
    return true;
}

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> w(n, '?');
    int p = 0, wrong = 0;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        p = (p + s) % n;
        if (w[p] == '?') w[p] = c;
        else if (w[p] != c) wrong++;
    }
    if (wrong || !distinct(w)) {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < n; i++)
        cout << w[(p + n - i) % n];

    return 0;
}
//~ duplicate: The search ends after the first pair.
//~ false: reading sizing turning storing clash printing unset
