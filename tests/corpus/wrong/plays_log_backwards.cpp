#include <iostream>
#include <stack>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    stack<pair<int, char>> st;
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        st.push({ s, c });
    }

    // 마지막부터 거꾸로
    vector<char> ans(n, '?');
    int idx = 0;
    while (!st.empty()) {
        int s = st.top().first;
        char c = st.top().second;
        st.pop();

        idx = (idx + s) % n; //~ turning
        if (ans[idx] != '?' && ans[idx] != c) { //~ duplicate
            cout << "!";
            return 0;
        }
        ans[idx] = c; //~ duplicate turning
    }

    for (int i = 0; i < n; i++) {
        cout << ans[i];
    }
    return 0;
}
//~ turning: Going through the log backwards, it must store the letter first and undo the spin afterwards, but it moves first.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ false: reading sizing clash unset
