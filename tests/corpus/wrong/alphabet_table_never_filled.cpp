#include <iostream>
#include <vector>
#include <string>

using namespace std;

bool alpha[26];

// 한 번 돌린 결과를 기록
bool record(vector<char>& v, int idx, char c) {
    if (v[idx] == c) {
        return true;
    }
    if (v[idx] != '?') {
        return false;
    }
    if (alpha[c - 'A']) { //~ duplicate
        return false;
    }
    v[idx] = c; //~ duplicate
    return true;
}

int main() {
    int N, K;
    cin >> N >> K;

    vector<char> v;
    for (int i = 0; i < N; i++) {
        v.push_back('?');
    }
    for (int i = 0; i < 26; i++) {
        alpha[i] = false;
    }

    int idx = 0;
    for (int i = 0; i < K; i++) {
        int S;
        char c;
        cin >> S >> c;
        idx = ((idx - S) % N + N) % N;
        if (!record(v, idx, c)) {
            cout << '!' << endl;
            return 0;
        }
    }

    string ans = "";
    for (int i = 0; i < N; i++) {
        ans += v[(idx + i) % N];
    }
    cout << ans << endl;
    return 0;
}
//~ duplicate: The table alpha is tested but never set when a letter is stored, so a letter in two cells is accepted.
//~ false: reading sizing turning clash printing unset
