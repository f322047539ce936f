#include <iostream>
#include <string>
using namespace std;

string wheel;
int N, K;

void makeWheel() {
    int len = N;
    char blank = '?';
    for (int i = 0; i < len; i++) wheel += blank;
}

int countKnown() {
    int known; //~ unset
    for (int i = 0; i < N; i++) {
        if (wheel[i] != '?') known++;
    }
    return known;
}

int main() {
    cin >> N >> K;
    makeWheel();

    bool seen[26] = { false };
    int kind = 0, at = 0;

    for (int i = 0; i < K; i++) {
        int s; char c;
        cin >> s >> c;
        at = (at + s) % N;
        if (wheel[at] != '?' && wheel[at] != c) {
            cout << "!";
            return 0;
        }
        wheel[at] = c;
        if (!seen[c - 'A']) kind++;
        seen[c - 'A'] = true;
    }

    // 채운 칸 수 == 글자 종류 수
    if (countKnown() != kind) {
        cout << "!";
        return 0;
    }
    for (int i = N; i > 0; i--) cout << wheel[(at + i) % N];
    return 0;
}
//~ unset: The counter of filled cells is never set to 0 before it is increased.
//~ false: reading sizing turning storing clash printing
//~ varies
