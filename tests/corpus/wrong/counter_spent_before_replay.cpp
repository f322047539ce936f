#include <iostream>
#include <vector>
#include <utility>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<pair<int, char>> paper;
    vector<char> ans(n, '?');

    // 종이에 적은 내용 입력
    while (k--) { //~ reading
        int a;
        char b;
        cin >> a >> b;
        paper.push_back(make_pair(a, b));
    }

    int idx = 0;
    int err = 0;
    for (int i = 0; i < k; i++) { //~ reading
        idx = (idx + paper[i].first) % n;
        char b = paper[i].second;

        for (int j = 0; j < n; j++) {
            if (j == idx) {
                if (ans[j] != '?' && ans[j] != b) err++;
            }
            else {
                if (ans[j] == b) err++;
            }
        }
        ans[idx] = b;
    }

    if (err > 0) {
        cout << "!";
        return 0;
    }

    for (int i = 0; i < n; i++) {
        cout << ans[idx];
        idx = (idx + n - 1) % n;
    }
    return 0;
}
//~ reading: while (k--) leaves k at -1, so the loop that should play the stored spins never runs.
//~ false: sizing turning storing clash duplicate printing unset
