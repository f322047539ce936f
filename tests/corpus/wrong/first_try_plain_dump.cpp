#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    vector<char> v(n, '?');
    int idx = 0;
    bool check = true;

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        idx = ((idx - s) % n + n) % n;

        if (v[idx] == '?') //~ duplicate
            v[idx] = c; //~ duplicate
        else if (v[idx] != c)
            check = false;
    }

    if (check == false)
    {
        cout << "!";
    }
    else
    {
        for (int i = 0; i < n; i++) //~ printing
            cout << v[i]; //~ printing
    }
    return 0;
}
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing: It prints from cell 0 instead of from the cell under the pointer.
//~ false: reading sizing turning storing clash unset
