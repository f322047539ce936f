#include <iostream>
#include <vector>
#include <algorithm>

using namespace std;

bool hasSame(const vector<char>& board) {
    vector<char> known;
    for (int i = 0; i < board.size(); i++) {
        if (board[i] != '?')
            known.push_back(board[i]);
    }
    int before = known.size();
    known.erase(unique(known.begin(), known.end()), known.end()); //~ duplicate
    int after = known.size();
    //cout << before << " " << after << endl;
    return before != after;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int N, K;
    cin >> N >> K;
    vector<char> board(N, '?');

    for (int t = 0; t < K; t++) {
        int S;
        char C;
        cin >> S >> C;
        S = S % N;
        rotate(board.begin(), board.end() - S, board.end());

        if (board.front() != '?' && board.front() != C) {
            cout << "!\n";
            return 0;
        }
        board.front() = C;
    }

    if (hasSame(board)) {
        cout << "!\n";
    }
    else {
        for (char x : board) cout << x;
        cout << "\n";
    }
    return 0;
}
//~ duplicate: unique is called on unsorted letters, so only equal letters that are neighbours in the list are noticed.
//~ false: reading sizing turning storing clash printing unset
