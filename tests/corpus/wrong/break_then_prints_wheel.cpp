#include <iostream>
#include <deque>
#include <algorithm>
using namespace std;

int main() {
    cin.tie(0);
    ios_base::sync_with_stdio(0);

    int N, K;
    cin >> N >> K;
    deque<char> dq;
    for (int i = 0; i < N; i++) dq.push_back('?');

    while (K--) {
        int S;
        char C;
        cin >> S >> C;

        for (int j = 0; j < S; j++) {
            dq.push_front(dq.back());
            dq.pop_back();
        }

        if (dq.front() == C) continue;

        if (dq.front() != '?' || count(dq.begin(), dq.end(), C) > 0) {
            cout << "!"; //~ printing
            break; //~ printing
        }
        dq.front() = C;
    }

    while (!dq.empty()) { //~ printing
        cout << dq.front();
        dq.pop_front();
    }
    return 0;
}
//~ printing: break only leaves the loop, so the wheel is printed after the exclamation mark.
//~ false: reading sizing turning storing clash duplicate unset
