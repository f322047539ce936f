#include <iostream>
#include <string>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    string board = "";
    for (int i = 0; i < n; i++) board += "?";

    int done = 0;
    int arrow = 0;
    string answer = "test";

    while (true) {
        if (done == k) {
            answer = board.substr(arrow) + board.substr(0, arrow);
            break;
        }
        int move;
        char letter;
        cin >> move >> letter;
        done++;

        arrow = (arrow + n - move % n) % n;
        size_t at = board.find(letter);

        if (at == string::npos && board[arrow] == '?') {
            board[arrow] = letter;
        }
        else if (at != (size_t)arrow) {
            answer = "!";
            break;
        }
    }

    cout << answer << '\n';
    return 0;
}
//~ right: while (true) with a counter, string wheel, one find for both rules
