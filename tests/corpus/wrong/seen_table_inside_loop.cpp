#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;

    vector<char> board(n, '?');
    int head = 0;
    while (k--) {
        vector<bool> used(26, false);  //~ duplicate
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) {
            head--;
            if (head == -1) head = n - 1;
        }
        if (board[head] == c) continue;
        if (board[head] != '?' || used[c - 'A']) {
            cout << "!";
            return 0;
        }
        board[head] = c;
        used[c - 'A'] = true;
    }
    for (int i = head; i < head + n; i++)
        cout << board[i % n];

    return 0;
}
//~ duplicate: The table of used letters is new for each spin.
//~ false: reading sizing turning storing clash printing unset
