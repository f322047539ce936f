#include <iostream>
#include <vector>
#include <set>
#include <string>
using namespace std;

int main() {
    int N, K;
    cin >> N >> K;

    vector<set<char>> box(N);
    set<char> letters;
    int loc = 0;

    for (int i = 0; i < K; i++) {
        int a;
        char b;
        cin >> a >> b;
        loc = (loc + a) % N;
        box[loc].insert(b);
        letters.insert(b);
    }

    string out;
    size_t filled = 0;
    bool err = false;
    for (int i = 1; i <= N; i++) {
        int j = (loc + i) % N;
        if (box[j].empty()) {
            out = "?" + out;
            continue;
        }
        if (box[j].size() > 1) err = true;
        filled++;
        out = *box[j].begin() + out;
    }
    if (filled != letters.size()) err = true;

    cout << (err ? "!" : out) << "\n";
    return 0;
}
//~ right: a set of letters per cell, all checks after the spins, answer built by prepending
