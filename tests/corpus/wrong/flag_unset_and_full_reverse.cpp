#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
    int n, k;
    bool broken; //~ unset
    int spot = 0;
    cin >> n >> k;

    vector<char> cell(n, '?');

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        spot = (spot + s) % n;

        if (cell[spot] != '?' && cell[spot] != c)
            broken = true;
        cell[spot] = c;
        if (count(cell.begin(), cell.end(), c) > 1)
            broken = true;
    }

    if (broken) //~ unset
    {
        cout << "!\n";
        return 0;
    }

    reverse(cell.begin(), cell.end()); //~ printing
    for (int i = 0; i < n; i++)
    {
        cout << cell[(spot + i) % n]; //~ printing
    }
    cout << "\n";
    return 0;
}
//~ unset: broken is never set to false, so it is read without a value when the log is fine.
//~ printing: After the vector is reversed the old index is still used, so the output starts at the wrong cell.
//~ false: reading sizing turning storing clash duplicate
//~ varies
