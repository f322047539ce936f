#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    int filled; //~ unset duplicate
    int p = 0;
    cin >> n >> k;
    vector<char> w(n, '?');
    bool err = false;

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        p = (p + s) % n;
        if (w[p] != '?' && w[p] != c)
            err = true;
        w[p] = c;
    }

    for (char c = 'A'; c <= 'Z'; c++)
    {
        for (int i = 0; i < n; i++) //~ unset duplicate
        {
            if (w[i] == c)
                filled++; //~ unset duplicate
        }
        if (filled > 1)
            err = true;
    }

    if (err)
        cout << "!";
    else
        for (int i = 0; i < n; i++)
            cout << w[(p - i + n) % n];
    return 0;
}
//~ unset duplicate: The counter filled is never set to 0, neither at the start nor for each new letter.
//~ false: reading sizing turning storing clash printing
//~ varies
