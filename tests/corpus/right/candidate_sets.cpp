#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, K;
    cin >> N >> K;
    vector<set<char>> box(N);
    set<char> kinds;
    int idx = 0;
    for (int t = 0; t < K; t++) {
        int S;
        char c;
        cin >> S >> c;
        idx = ((idx - S) % N + N) % N;
        box[idx].insert(c);
        kinds.insert(c);
    }
    bool possible = true;
    size_t filled = 0;
    string ans;
    for (auto &b : box) {
        if (b.empty()) {
            ans += '?';
            continue;
        }
        if (b.size() > 1)
            possible = false;
        filled++;
        ans += *b.begin();
    }
    if (filled != kinds.size())
        possible = false;
    ans += ans;
    cout << (possible ? ans.substr(idx, N) : "!") << '\n';
    return 0;
}
//~ right
