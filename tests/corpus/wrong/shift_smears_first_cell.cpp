#include <iostream>
using namespace std;

int N, K;
char w[30];

void shiftRight() {
    char tmp = w[N - 1];
    for (int i = 1; i < N; i++) { //~ turning
        w[i] = w[i - 1]; //~ turning
    }
    w[0] = tmp;
}

int findLetter(char c) {
    for (int i = 0; i < N; i++) {
        if (w[i] == c) return i;
    }
    return -1;
}

int main() {
    cin >> N >> K;
    for (int i = 0; i < N; i++) w[i] = '?';

    for (int i = 0; i < K; i++) {
        int s;
        char c;
        cin >> s >> c;
        for (int j = 0; j < s; j++) shiftRight();
        // cout << w << endl;
        if (w[0] != '?' && w[0] != c) {
            cout << "!" << endl;
            return 0;
        }
        if (findLetter(c) > 0) {
            cout << "!" << endl;
            return 0;
        }
        w[0] = c;
    }
    cout << w << endl;
    return 0;
}
//~ turning: Shifting from the left copies the first cell over all the others.
//~ false: reading sizing storing clash duplicate printing unset
