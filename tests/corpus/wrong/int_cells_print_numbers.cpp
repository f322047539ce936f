#include <iostream>
#include <vector>
using namespace std;

int N, K;

bool overlap(vector<int> v)
{
    bool result = false;
    for (int i = 0; i < N; i++)
    {
        for (int j = i + 1; j < N; j++)
        {
            result = (v[i] != 0 && v[i] == v[j]); //~ duplicate
        }
    }
    return result;
}

int main()
{
    cin >> N >> K;
    vector<int> v(N); //~ printing
    int x = 0;
    bool fail = false;

    for (int i = 0; i < K; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        x = (x + s) % N;
        if (v[x] != 0 && v[x] != c) fail = true;
        v[x] = c;
    }

    if (fail || overlap(v))
    {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < N; i++)
    {
        int t = v[(x - i + N) % N]; //~ printing
        if (t == 0) cout << "?";
        else cout << t; //~ printing
    }
}
//~ duplicate: The result is overwritten for each pair, so only the last two cells count.
//~ printing: The cells are ints, so letter codes are printed instead of letters.
//~ false: reading turning storing clash unset
