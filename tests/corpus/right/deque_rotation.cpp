#include <iostream>
#include <deque>
#include <set>
using namespace std;

void turn(deque<char>& dq, int times) {
    while (times--) {
        dq.push_front(dq.back());
        dq.pop_back();
    }
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, k;
    cin >> n >> k;

    deque<char> dq;
    set<char> st;
    for (int i = 0; i < n; i++) dq.push_back('?');

    bool flag = true;
    while (k--) {
        int num;
        char ch;
        cin >> num >> ch;
        turn(dq, num);

        if (dq.front() == '?') {
            if (!st.insert(ch).second) flag = false;
            dq.pop_front();
            dq.push_front(ch);
        }
        else if (dq.front() != ch) flag = false;
    }

    if (!flag) cout << "!";
    while (flag && !dq.empty()) {
        cout << dq.front();
        dq.pop_front();
    }
    return 0;
}
//~ right: deque rotated in a helper, set insert as the duplicate test
