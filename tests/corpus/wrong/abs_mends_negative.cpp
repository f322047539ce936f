#include <iostream>
#include <cstdlib>
#include <cstring>
using namespace std;

char board[26];
int N, K;

int main() {
    cin >> N >> K;
    memset(board, '?', sizeof(board));

    int point = 0;
    bool no = false;
    for (int i = 0; i < K; i++) {
        int turn;
        char word;
        cin >> turn >> word;

        point = abs(point - turn) % N; // 음수 방지 //~ turning

        if (board[point] != '?' && board[point] != word) no = true;
        board[point] = word;
        for (int j = 0; j < N; j++) {
            if (j == point) continue;
            if (board[j] == word) no = true;
        }
    }

    for (int i = 0; i < N; i++) {
        // cout << i << ":" << board[i] << " ";
    }

    if (no) {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < N; i++) cout << board[(point + i) % N];
    return 0;
}
//~ turning: abs mirrors a negative position instead of wrapping it round the wheel.
//~ false: reading sizing storing clash duplicate printing unset
