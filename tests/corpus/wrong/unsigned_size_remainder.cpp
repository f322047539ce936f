#include <iostream>
#include <vector>
#include <set>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    vector<char> disk;
    disk.assign(n, '?');
    set<char> appeared;
    int needle = 0;

    while (k--)
    {
        int count;
        char name;
        cin >> count >> name;

        needle = (needle - count) % disk.size(); //~ turning

        char& cell = disk[needle];
        if (cell == name)
            continue;
        if (cell != '?' || appeared.count(name))
        {
            cout << "!" << '\n';
            return 0;
        }
        cell = name;
        appeared.insert(name);
    }

    for (int i = 0; i < n; i++)
        cout << disk[(needle + i) % n];
    cout << '\n';
    return 0;
}
//~ turning: A negative difference becomes a huge unsigned number before the remainder is taken, which gives the wrong cell unless N is a power of two.
//~ false: reading sizing storing clash duplicate printing unset
