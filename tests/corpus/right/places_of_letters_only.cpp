#include <iostream>
#include <vector>
#include <string>
#include <sstream>
using namespace std;

int main() {
    string line;
    int n, k;
    getline(cin, line);
    stringstream head(line);
    head >> n >> k;

    vector<int> dist(26, -1); // 화살표에서 떨어진 거리
    int tmp = 0;

    for (int t = 0; t < k; t++) {
        getline(cin, line);
        stringstream ss(line);
        int s;
        char c;
        ss >> s >> c;
        tmp += s;

        for (int& d : dist)
            if (d != -1) d = (d + s) % n;

        if (dist[c - 'A'] > 0) {
            cout << "!" << endl;
            return 0;
        }
        dist[c - 'A'] = 0;
    }

    string ans(n, '?');
    for (int a = 0; a < 26; a++) {
        if (dist[a] == -1) continue;
        if (ans[dist[a]] != '?') {
            cout << "!" << endl;
            return 0;
        }
        ans[dist[a]] = 'A' + a;
    }
    cout << ans << endl;
    return 0;
}
//~ right: getline, moves the letters' distances, finds clashes only when it builds the wheel
