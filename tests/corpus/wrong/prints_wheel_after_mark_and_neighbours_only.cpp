#include <iostream>
#include <deque>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, k;
    cin >> n >> k;
    deque<char> dq(n, '?');

    for (int t = 0; t < k; t++) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s % n; j++) {
            dq.push_front(dq.back());
            dq.pop_back();
        }
        if (dq[0] == '?' || dq[0] == c) {
            dq[0] = c;
        } else {
            cout << "!"; //~ clash printing
            break; //~ clash printing
        }
    }

    for (int i = 0; i + 1 < n; i++) { //~ duplicate
        if (dq[i] != '?' && dq[i] == dq[i + 1]) { //~ duplicate
            cout << "!";
            return 0;
        }
    }

    while (!dq.empty()) { //~ printing
        cout << dq.front();
        dq.pop_front();
    }
    return 0;
}
//~ clash: After a clash the program goes on and prints the wheel too.
//~ duplicate: Only neighbouring cells are compared.
//~ false: reading sizing turning storing unset
