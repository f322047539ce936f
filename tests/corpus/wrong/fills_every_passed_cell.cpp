#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int N, K;
    cin >> N >> K;
    vector<char> round(N, '?');
    int now = 0;
    bool wrong = false;

    for (int i = 0; i < K; i++)
    {
        int change;
        char last;
        cin >> change >> last;

        // change번 글자가 바뀐다
        for (int j = 0; j < change; j++)
        {
            now = (now + 1) % N;
            if (round[now] == '?') //~ storing duplicate
                round[now] = last; //~ storing duplicate
        }
        if (round[now] != last)
            wrong = true;
    }

    if (wrong)
    {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < N; i++)
        cout << round[(now - i + N) % N];
    return 0;
}
//~ storing: The letter is written into every empty cell that is passed, not only the one it stops on.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ shows: large-spin parting
//~ false: reading sizing turning printing unset
