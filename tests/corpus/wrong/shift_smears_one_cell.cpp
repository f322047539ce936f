#include <iostream>
using namespace std;

int N, K;
char W[30];

void turnOnce()
{
    char tmp = W[N - 1];
    for (int i = 1; i < N; i++) //~ turning
    {
        W[i] = W[i - 1]; //~ turning
    }
    W[0] = tmp;
}

int main()
{
    cin >> N >> K;
    for (int i = 0; i < N; i++)
        W[i] = '?';

    for (int i = 0; i < K; i++)
    {
        int S;
        char C;
        cin >> S >> C;
        for (int j = 0; j < S; j++)
            turnOnce();

        bool flag = (W[0] == '?' || W[0] == C);
        for (int j = 1; j < N; j++)
            if (W[j] == C)
                flag = false;
        if (flag == false)
        {
            cout << "!";
            return 0;
        }
        W[0] = C;
    }
    cout << W;
    return 0;
}
//~ turning: The shift copies from front to back, so the first cell is smeared over all the others.
//~ false: reading sizing storing clash duplicate printing unset
