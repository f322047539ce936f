#include <iostream>
#include <vector>
using namespace std;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    int cur = 0;
    bool ok = true;

    while (k--)
    {
        int s;
        char c;
        cin >> s >> c;
        cur = (cur + s) % n;
        if (wheel[cur] == '?') //~ duplicate
        {
            wheel[cur] = c; //~ duplicate
        }
        else if (wheel[cur] != c)
        {
            ok = false;
        }
    }

    if (!ok) //~ duplicate
    {
        cout << "!\n";
        return 0;
    }
    for (int i = 0; i < n; i++)
    {
        cout << wheel[cur];
        cur--;
        if (cur < 0) cur = n - 1;
    }
    cout << "\n";
    return 0;
}
//~ duplicate: Nothing rejects one letter in two cells.
//~ false: reading sizing turning storing clash printing unset
