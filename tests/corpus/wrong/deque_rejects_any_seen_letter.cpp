#include <bits/stdc++.h>
using namespace std;

bool seen[26];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;

    deque<char> dq(n, '?');
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        while (s--) {
            dq.push_front(dq.back());
            dq.pop_back();
        }
        if (seen[c - 'A']) {  //~ duplicate
            cout << "!";
            return 0;
        }
        if (dq.front() != '?' && dq.front() != c) {
            cout << "!";
            return 0;
        }
        dq.front() = c;
        seen[c - 'A'] = true;
    }
    for (char x : dq) cout << x;

    return 0;
}
//~ duplicate: A letter seen again in its own cell is rejected.
//~ false: reading sizing turning storing clash printing unset
