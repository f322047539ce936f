#include <iostream>
using namespace std;

int main()
{
    int n, k;
    char wheel[26];
    int check[26]; //~ unset
    int pos = 0;
    bool bad = false;

    cin >> n >> k;

    for (int i = 0; i < n; i++)
        wheel[i] = '?';

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;

        pos += s; //~ turning
        if (pos >= n) //~ turning
            pos -= n; //~ turning

        if (wheel[pos] == c)
            continue;

        if (wheel[pos] != '?' || check[c - 'A'] != 0) //~ unset
        {
            bad = true;
            break;
        }
        wheel[pos] = c;
        check[c - 'A'] = 1;
    }

    if (bad)
        cout << "!";
    else
    {
        for (int i = 0; i < n; i++)
            cout << wheel[(pos + n - i) % n];
    }
    cout << endl;
    return 0;
}
//~ unset: The local array check is read without ever being set to zero.
//~ turning: The position is wrapped by subtracting n once, which is not enough for a spin larger than n.
//~ shows: crash
//~ false: reading sizing storing clash printing
//~ varies
