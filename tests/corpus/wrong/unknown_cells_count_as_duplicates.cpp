#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

bool hasSame(vector<char> v)
{
    sort(v.begin(), v.end());
    for (int i = 1; i < (int)v.size(); i++)
    {
        if (v[i] == v[i - 1]) //~ duplicate
            return true;
    }
    return false;
}

void show(const vector<char>& v, int start)
{
    int n = v.size();
    for (int i = 0; i < n; i++)
        cout << v[(start - i + n) % n];
    cout << '\n';
}

int main()
{
    int n, k;
    cin >> n >> k;
    vector<char> v(n, '?');
    int arrow = 0;
    int wrong = 0;
    for (int t = 0; t < k; t++)
    {
        int num;
        char alpha;
        cin >> num >> alpha;
        arrow += num;
        arrow %= n;
        if (v[arrow] != '?' && v[arrow] != alpha)
            wrong++;
        v[arrow] = alpha;
    }
    if (wrong > 0 || hasSame(v))
        cout << "!\n";
    else
        show(v, arrow);
}
//~ duplicate: Two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing clash printing unset
