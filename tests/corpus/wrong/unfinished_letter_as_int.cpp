#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int N, K;
    cin >> N >> K;

    vector<char> wheel(N, '?');
    vector<int> num(K);
    vector<int> alpha(K); //~ reading

    for (int i = 0; i < K; i++)
    {
        cin >> num[i] >> alpha[i]; //~ reading
    }

    int start = 0;
    int count = 0;
    for (int i = 0; i < K; i++)
    {
        start = (start + num[i]) % N;
        if (wheel[start] != '?' && wheel[start] != alpha[i]) //~ duplicate clash
        {
            count++; //~ clash
        }
        wheel[start] = alpha[i]; //~ duplicate
    }

    /*
    for (int i = 0; i < K; i++)
        cout << num[i] << endl;
    */
    for (int i = 0; i < N; i++) //~ clash printing
    {
        cout << wheel[(start - i + N) % N];
    }
    return 0;
}
//~ reading: The letter is read into an int, so the input fails at the first letter.
//~ clash printing: Clashes are counted but the count is never used, so the exclamation mark is never printed.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ false: sizing turning storing unset
