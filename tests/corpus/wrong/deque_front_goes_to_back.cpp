#include <iostream>
#include <deque>
#include <set>
using namespace std;

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    cout.tie(0);

    int n, k;
    cin >> n >> k;

    deque<char> dq(n, '?');
    set<char> seen;
    bool fail = false;

    while (k--) {
        int s;
        char a;
        cin >> s >> a;

        // 바퀴 회전
        for (int i = 0; i < s; i++) {
            dq.push_back(dq.front()); //~ turning
            dq.pop_front(); //~ turning
        }

        if (dq.front() == a) continue;

        if (dq.front() != '?' || seen.count(a)) {
            fail = true;
            break;
        }
        dq.front() = a;
        seen.insert(a);
    }

    if (fail) {
        cout << "!";
    }
    else {
        while (!dq.empty()) {
            cout << dq.front(); //~ printing
            dq.pop_front(); //~ printing
        }
    }
    return 0;
}
//~ turning: The deque is rotated front to back and then printed from the front, so the wheel comes out anticlockwise.
//~ false: reading sizing storing clash duplicate unset
