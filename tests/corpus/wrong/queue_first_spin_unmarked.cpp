#include <bits/stdc++.h>
using namespace std;

int N, K;
queue<char> q;
bool appeared[128];

int main() {
    cin.tie(0)->sync_with_stdio(0);

    cin >> N >> K;

    int S;
    char C;
    // 첫 번째 회전은 어디서 멈추든 상관없음
    cin >> S >> C;
    q.push(C); //~ duplicate
    for (int i = 1; i < N; i++) q.push('?');

    for (int i = 1; i < K; i++) {
        cin >> S >> C;
        while (S--) {
            q.push(q.front());
            q.pop();
        }
        if (q.front() == C) continue;
        if (q.front() != '?' || appeared[C]) {
            cout << "!";
            return 0;
        }
        q.front() = C;
        appeared[C] = true;
    }

    string res;
    while (!q.empty()) {
        res += q.front();
        q.pop();
    }

    reverse(res.begin(), res.end()); //~ printing
    cout << res; //~ printing
    return 0;
}
//~ duplicate: The letter of the first spin is not marked in appeared, so it may turn up again in another cell.
//~ printing: Reversing the whole string puts the cell under the pointer last instead of first.
//~ false: reading sizing turning clash unset
