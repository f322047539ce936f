#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);

    int N, K;
    cin >> N >> K;
    vector<char> slot(N, '?');
    int head = 0;
    bool conflict = false;
    bool twice = false;

    for (int i = 0; i < K; ++i) {
        int S;
        char ch;
        cin >> S >> ch;
        head = (head + S) % N;

        if (slot[head] == '?' || slot[head] == ch) {
            slot[head] = ch;
            conflict = false; //~ clash
        } else {
            conflict = true;
        }
    }

    for (int i = 0; i < N; ++i)
        for (int j = 0; j < i; ++j)
            if (slot[i] != '?' && slot[i] == slot[j]) twice = true;

    if (conflict || twice) {
        cout << "!";
    } else {
        for (int i = 0; i < N; ++i) {
            cout << slot[head];
            if (--head < 0) head = N - 1;
        }
    }
    return 0;
}
//~ clash: A later good spin clears the conflict flag, so only a clash on the last spin counts.
//~ false: reading sizing turning storing duplicate printing unset
