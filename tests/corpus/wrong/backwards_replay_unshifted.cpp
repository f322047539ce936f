#include <iostream>
#include <stack>
#include <vector>
using namespace std;

int main()
{
    int N, K;
    cin >> N >> K;

    stack<int> moves;
    stack<char> letters;
    for (int i = 0; i < K; i++)
    {
        int S;
        char C;
        cin >> S >> C;
        moves.push(S);
        letters.push(C);
    }

    // 마지막 기록부터 거꾸로 채운다
    vector<char> answer(N, '?');
    int p = 0;
    while (!moves.empty())
    {
        p = (p + moves.top()) % N; //~ turning
        char C = letters.top();
        moves.pop();
        letters.pop();

        if (answer[p] != '?' && answer[p] != C) //~ duplicate
        {
            cout << "!" << endl;
            return 0;
        }
        answer[p] = C; //~ duplicate
    }

    for (int i = 0; i < N; i++)
    {
        cout << answer[i];
    }
    cout << endl;

    return 0;
}
//~ turning: Playing the log backwards, it moves before writing the letter, though it must write first and then undo that spin.
//~ duplicate: A letter found in two different cells is not rejected.
//~ false: reading sizing clash unset
