#include <iostream>
#include <queue>
using namespace std;

int check[26];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;

    queue<char> q;
    for (int i = 0; i < n; i++) q.push('?');
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) {
            q.push(q.front());  //~ turning
            q.pop();  //~ turning
        }
        if (q.front() != '?') {  //~ clash
            cout << "!";
            return 0;
        }
        if (check[c - 'A']++) {
            cout << "!";
            return 0;
        }
        q.front() = c;
    }
    while (!q.empty()) {
        cout << q.front();  //~ turning
        q.pop();
    }

    return 0;
}
//~ turning: The wheel turns the opposite way to the order it is printed in.
//~ clash: A revisit is rejected.
//~ false: reading sizing storing unset
