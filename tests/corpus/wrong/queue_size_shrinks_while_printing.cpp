#include <iostream>
#include <queue>
#include <stack>
using namespace std;

bool used[128];

int main() {
    int n, k;
    cin >> n >> k;
    queue<char> q;
    for (int i = 0; i < n; i++) q.push('?');

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        while (s--) {
            q.push(q.front());
            q.pop();
        }
        if (q.back() == '?' && !used[c]) {
            q.back() = c;
            used[c] = true;
        }
        else if (q.back() != c) {
            cout << "!";
            return 0;
        }
    }

    stack<char> st;
    while (!q.empty()) {
        st.push(q.front());
        q.pop();
    }
    for (int i = 0; i < st.size(); i++) { //~ printing
        cout << st.top();
        st.pop();
    }
    return 0;
}
//~ printing: The stack shrinks as the counter grows, so half the wheel is printed.
//~ false: reading sizing turning storing clash duplicate unset
