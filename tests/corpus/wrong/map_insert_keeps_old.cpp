#include <iostream>
#include <map>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    map<int, char> wheel;
    int total = 0;

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        total = (total + s) % n;
        wheel.insert(make_pair(total, c)); //~ clash
    }

    map<char, int> num;
    for (auto e : wheel)
    {
        num[e.second]++;
        if (num[e.second] > 1)
        {
            cout << "!" << endl;
            return 0;
        }
    }

    for (int i = 1; i <= n; i++) //~ printing
    {
        int j = (total - i + n) % n; //~ printing
        if (wheel.find(j) == wheel.end())
            cout << "?";
        else
            cout << wheel[j];
    }
    cout << endl;
    return 0;
}
//~ clash: A second, different letter for a cell is silently dropped instead of being reported.
//~ printing: The output starts one cell after the pointer.
//~ false: reading sizing turning duplicate unset
