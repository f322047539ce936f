#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, k;
  cin >> n >> k;

  vector<char> board(n, '?');
  int cnt = 0;

  for (int t = 0; t < k; t++) {
    int step;
    char letter;
    cin >> step >> letter;

    step %= n;
    rotate(board.begin(), board.end() - step, board.end());

    if (board[0] != '?' && board[0] != letter) {
      cout << "!";
      return 0;
    }
    board[0] = letter;
    cnt++;
  }

  // 알파벳만 따로 모으기
  vector<char> known;
  for (char c : board) {
    if (c != '?') {
      known.push_back(c);
    }
  }

  int before = known.size();
  known.erase(unique(known.begin(), known.end()), known.end()); //~ duplicate
  int after = known.size();

  if (before != after) {
    cout << "!";
  } else {
    for (char c : board) {
      cout << c;
    }
  }
  return 0;
}
//~ duplicate: unique is called on an unsorted vector, so it finds a repeated letter only when the two copies are neighbours.
//~ false: reading sizing turning storing clash printing unset
