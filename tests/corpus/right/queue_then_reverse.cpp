#include <bits/stdc++.h>
using namespace std;

int n, k;
queue<char> q;
int chk[200];

int main() {
    cin >> n >> k;
    for (int i = 0; i < n; i++) q.push('?');

    bool isOk = true;
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) {
            q.push(q.front());
            q.pop();
        }
        if (q.back() != '?' && q.back() != c) isOk = false;
        q.back() = c;
    }

    string result;
    while (!q.empty()) {
        result.push_back(q.front());
        chk[(int)q.front()]++;
        q.pop();
    }
    chk['?'] = 0;
    if (*max_element(chk, chk + 200) > 1) isOk = false;

    reverse(result.begin(), result.end());
    if (!isOk) result = "!";
    cout << result;
}
//~ right: a queue with the pointer at its back, count of ? wiped, reversed at the end
