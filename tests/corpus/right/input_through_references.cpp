#include <iostream>
#include <vector>
using namespace std;

void input(int& a, char& b) {
    cin >> a >> b;
}

void init(int& n, int& k, int& pos, vector<char>& v) {
    cin >> n >> k;
    pos = 0;
    v.assign(n, '?');
}

int main() {
    int n, k, pos;
    vector<char> v;
    init(n, k, pos, v);

    bool used[26] = { false };
    while (k--) {
        int s;
        char ch;
        input(s, ch);
        pos = ((pos - s) % n + n) % n;

        if (v[pos] == '?' && !used[ch - 'A']) {
            v[pos] = ch;
            used[ch - 'A'] = true;
        }
        if (v[pos] != ch) {
            cout << '!';
            return 0;
        }
    }

    for (int i = 0; i < n; i++) {
        cout << v[pos];
        pos++;
        if (pos == n) pos = 0;
    }
    return 0;
}
//~ right: variables set through references, stores first and then compares
