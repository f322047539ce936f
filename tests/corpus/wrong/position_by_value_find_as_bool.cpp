#include <iostream>
#include <string>
using namespace std;

int n, k;

void go(int pos, int s) //~ turning
{
    pos = (pos + s) % n; //~ turning
}

int main()
{
    cin >> n >> k;
    string w(n, '?');
    int pos = 0;

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        go(pos, s); //~ turning

        if (w[pos] == c)
            continue;
        if (w[pos] != '?')
        {
            cout << "!";
            return 0;
        }
        if (w.find(c)) //~ duplicate
        {
            cout << "!";
            return 0;
        }
        w[pos] = c;
    }

    for (int i = 0; i < n; i++)
        cout << w[(pos - i + n) % n];
    return 0;
}
//~ turning: go changes a copy of the position, so the pointer never moves.
//~ duplicate: The result of find is used as true or false, so a letter that is not found counts as a duplicate.
//~ false: reading sizing storing clash printing unset
