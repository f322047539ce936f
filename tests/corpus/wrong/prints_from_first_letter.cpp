#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    vector<char> v(n, '?');
    vector<int> at(128, -1);
    int cur = 0;
    int first = -1;

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        cur -= s % n;
        if (cur < 0) cur += n;
        if (first == -1) first = cur; //~ printing

        if ((v[cur] != '?' && v[cur] != c) || (at[c] != -1 && at[c] != cur))
        {
            cout << "!\n";
            return 0;
        }
        v[cur] = c;
        at[c] = cur;
    }

    for (int i = first; i < first + n; i++) //~ printing
    {
        cout << v[i % n];
    }
    cout << "\n";
    return 0;
}
//~ printing: The output starts where the first spin stopped instead of where the last one did.
//~ false: reading sizing turning storing clash duplicate unset
