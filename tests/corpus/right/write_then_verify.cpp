#include <iostream>
#include <vector>
using namespace std;

struct Spin {
    int s;
    char c;
    int at;
};

int main() {
    ios::sync_with_stdio(0); cin.tie(0); cout.tie(0);
    int n, k;
    cin >> n >> k;
    vector<Spin> rec(k);
    vector<char> ans(n, '?');
    int lastAt[26] = {};

    int p = n - 1;
    for (int i = 0; i < k; i++) {
        cin >> rec[i].s >> rec[i].c;
        p = (p + (n - rec[i].s % n)) % n;
        rec[i].at = p;
        ans[p] = rec[i].c;
        lastAt[rec[i].c - 'A'] = p;
    }

    // 다 적고 나서 다시 확인
    bool yes = true;
    for (const Spin& r : rec) {
        yes = yes && ans[r.at] == r.c;
        yes = yes && lastAt[r.c - 'A'] == r.at;
    }

    if (!yes) {
        cout << "!\n";
        return 0;
    }
    for (int i = p; i < n; i++) cout << ans[i];
    for (int i = 0; i < p; i++) cout << ans[i];
    cout << '\n';
    return 0;
}
//~ right: overwrites with no guard, then holds the log against the finished wheel
