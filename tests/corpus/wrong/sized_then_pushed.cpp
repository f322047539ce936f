#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
    int N, K;
    cin >> N >> K;

    vector<char> luck(N); //~ sizing
    for (int i = 0; i < N; i++) //~ sizing
    {
        luck.push_back('?'); //~ sizing
    }

    int index = 0;
    for (int i = 0; i < K; i++)
    {
        int a;
        char b;
        cin >> a >> b;
        index = (index + a) % N;

        if (luck[index] == '?')
        {
            if (find(luck.begin(), luck.end(), b) != luck.end())
            {
                cout << "!";
                return 0;
            }
            luck[index] = b;
        }
        else if (luck[index] != b)
        {
            cout << "!";
            return 0;
        }
    }

    for (int i = 0; i < N; i++)
        cout << luck[(index + N - i) % N];
    return 0;
}
//~ sizing: The vector starts with N zero cells and the question marks are added behind them.
//~ false: reading turning storing clash duplicate printing unset
