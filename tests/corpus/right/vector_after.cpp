#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;
    vector<char> v(n, '?');
    int idx = 0;
    bool flag = true;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        idx = ((idx - s) % n + n) % n;
        if (v[idx] == '?' || v[idx] == c) {
            v[idx] = c;
        } else {
            flag = false;
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            if (v[i] != '?' && v[i] == v[j]) flag = false;
        }
    }
    if (!flag) {
        cout << "!";
    } else {
        for (int i = 0; i < n; i++) {
            cout << v[(idx + i) % n];
        }
    }
}
//~ right
