#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;
    vector<char> v;
    v.reserve(n); //~ sizing
    for (int i = 0; i < n; i++) v[i] = '?';

    int idx = 0;
    bool no = false;
    while (k--)
    {
        int s;
        char c;
        cin >> s >> c;
        idx = (idx + n * 100 - s) % n;
        if (v[idx] != '?' && v[idx] != c) no = true;
        v[idx] = c;
    }

    for (int i = 0; i < v.size(); i++)
    {
        for (int j = i; j < v.size(); j++) //~ duplicate
        {
            if (v[i] != '?' && v[i] == v[j]) no = true; //~ duplicate
        }
    }

    if (no)
    {
        cout << "!";
        return 0;
    }
    for (int i = idx; i < v.size(); i++) cout << v[i];
    for (int i = 0; i < idx; i++) cout << v[i];
    return 0;
}
//~ sizing: Reserving space leaves the vector empty.
//~ duplicate: Each cell is compared with itself.
//~ shows: out-of-bounds
//~ false: reading turning storing clash unset
//~ varies
