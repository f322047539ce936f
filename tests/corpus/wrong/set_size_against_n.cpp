#include <iostream>
#include <vector>
#include <set>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<pair<int, char>> record(k);
    for (auto& r : record) {
        cin >> r.first >> r.second;
    }

    vector<char> ans(n, '?');
    int loc = 0;
    for (int i = 0; i < k; i++) {
        loc = (loc + n - record[i].first % n) % n;
        if (ans[loc] == '?') {
            ans[loc] = record[i].second;
        }
        else if (ans[loc] != record[i].second) {
            cout << "!";
            return 0;
        }
    }

    // 중복 확인
    set<char> st(ans.begin(), ans.end()); //~ duplicate
    if ((int)st.size() != n) { //~ duplicate
        cout << "!";
        return 0;
    }

    for (int i = 0; i < n; i++) {
        cout << ans[loc];
        loc = (loc + 1) % n;
    }
    return 0;
}
//~ duplicate: The set also takes the question marks, so two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing clash printing unset
