#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

void spin(vector<char> w, int times) { //~ turning
    for (int i = 0; i < times; i++) {
        char last = w.back();
        w.pop_back();
        w.insert(w.begin(), last);
    }
}

void show(vector<char>& w) {
    for (char c : w) cout << c;
    cout << "\n";
}

int main() {
    int N, K;
    cin >> N >> K;
    vector<char> w(N, '?');

    while (K--) {
        int s;
        char c;
        cin >> s >> c;
        spin(w, s); //~ turning
        //show(w);
        if (w[0] == c) continue;
        if (w[0] != '?') {
            cout << "!\n";
            return 0;
        }
        if (find(w.begin(), w.end(), c) != w.end()) {
            cout << "!\n";
            return 0;
        }
        w[0] = c;
    }
    show(w);
    return 0;
}
//~ turning: spin takes the vector by value, so it turns a copy and the real wheel never moves.
//~ false: reading sizing storing clash duplicate printing unset
