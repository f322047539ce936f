#include <bits/stdc++.h>
#define fastio ios_base::sync_with_stdio(0), cin.tie(0)
using namespace std;

int N, K;
vector<pair<int, char>> v;

void input() {
    cin >> N >> K;
    v.resize(K);
    for (auto &p : v) cin >> p.first >> p.second;
}

string solve() {
    string str(N, '?');
    for (auto p : v) {
        int r = p.first % N;
        str = str.substr(N - r) + str.substr(0, N - r);
        if (str[0] != '?' && str[0] != p.second) return "!";
        str[0] = p.second;
        // 맨 앞 말고 다른 곳에도 있으면 중복
        if (str.find(p.second, 1) != string::npos) return "!";
    }
    return str;
}

int main() {
    fastio;
    input();
    cout << solve() << '\n';
}
//~ right
