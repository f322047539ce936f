#include <iostream>

using namespace std;

char wheel[25] = { '?' }; //~ sizing

int main() {
    int N, K, S;
    char X;
    int cursor = 0;
    int tmp = 0;

    cin >> N >> K;

    for (int i = 0; i < K; i++) {
        cin >> S >> X;

        cursor += S;
        while (cursor >= N) {
            cursor -= N;
        }
        tmp = cursor;

        // 아직 안 적힌 칸
        if (wheel[cursor] == '?') { //~ duplicate
            wheel[cursor] = X; //~ duplicate
        }
        // 적혀 있는데 다른 글자
        else if (wheel[cursor] != X) {
            cout << "!";
            return 0;
        }
    }

    for (int i = 0; i < N; i++) {
        if (cursor < 0) {
            cursor += N;
        }
        cout << wheel[cursor];
        cursor--;
    }

    return 0;
}
//~ sizing: The initialiser { '?' } fills only the first cell, and the others are NUL and look taken.
//~ duplicate: There is no test for a letter that is already on the wheel.
//~ false: reading turning storing unset
