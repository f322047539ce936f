#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int N, K;
    cin >> N >> K;

    vector<char> luck(N, '?');
    vector<int> S(K);
    vector<char> A(K);

    for (int i = 0; i < K; i++)
    {
        cin >> S[i] >> A[i];
    }

    int here = 0;
    int check = 0;
    for (int i = 0; i < K; i++)
    {
        here = (here + S[i]) % N; //~ turning

        if (luck[here] == '?' || luck[here] == A[i]) //~ duplicate
        {
            luck[here] = A[i]; //~ duplicate
        }
        else
        {
            check = 1;
            break;
        }
    }

    if (check == 1)
    {
        cout << "!";
    }
    else
    {
        // 마지막 글자부터 시계방향으로
        for (int i = 0; i < N; i++)
        {
            cout << luck[(here + i) % N]; //~ printing
        }
    }
    return 0;
}
//~ printing: It adds S to the position and also prints forwards, so the wheel comes out the wrong way round.
//~ duplicate: Nothing checks whether the letter is already in another cell.
//~ false: reading sizing storing clash unset
