#include <iostream>
#include <queue>
#include <stack>
using namespace std;

bool visited[26];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, k;
    cin >> n >> k;
    queue<char> q;
    for (int i = 0; i < n; i++) {
        q.push('?');
    }
    bool possible = true;
    for (int i = 0; i < k && possible; i++) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) {
            q.push(q.front());
            q.pop();
        }
        if (q.back() == '?' && !visited[c - 'A']) {
            q.back() = c;
            visited[c - 'A'] = true;
        } else if (q.back() != c) {
            possible = false;
        }
    }
    if (!possible) {
        cout << "!\n";
        return 0;
    }
    stack<char> st;
    while (!q.empty()) {
        st.push(q.front());
        q.pop();
    }
    while (!st.empty()) {
        cout << st.top();
        st.pop();
    }
    cout << '\n';
}
//~ right
