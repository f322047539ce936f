#include <iostream>
#include <string>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;
    string line;
    getline(cin, line); // 버퍼 비우기

    string board(n, '?');
    int at = 0;
    bool fail = false;

    for (int i = 0; i < k; i++)
    {
        getline(cin, line);
        int move = line[0] - '0'; //~ reading
        char letter = line[line.find(' ') + 1];

        at = (at + move) % n;
        if (board[at] == letter)
            continue;
        if (board[at] != '?')
            fail = true;
        else if (board.find(letter) != string::npos)
            fail = true;
        else
            board[at] = letter;
    }

    if (fail)
        cout << "!";
    else
    {
        for (int i = n; i > 0; i--)
            cout << board[(at + i) % n];
    }
    cout << "\n";
}
//~ reading: Only the first digit of S is taken from the line.
//~ false: sizing turning storing clash duplicate printing unset
