#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;
    vector<char> ring(n, '?');
    int top = 0;
    bool impossible = false;

    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        top = (top + (n - 1) * s) % n;

        if (ring[top] != '?') //~ storing
            if (ring[top] != c)
                impossible = true;
        else //~ storing
            ring[top] = c; //~ storing
    }

    int cnt[26] = { 0, };
    for (int i = 0; i < n; i++)
    {
        if (ring[i] == '?') continue;
        cnt[ring[i] - 'A']++;
        if (cnt[ring[i] - 'A'] == 2) impossible = true;
    }

    if (impossible)
        cout << "!";
    else
        for (int i = 0; i < n; i++)
            cout << ring[(top + i) % n];
    cout << endl;
    return 0;
}
//~ storing: The else belongs to the inner if, so an empty cell never gets its letter.
//~ false: reading sizing turning duplicate printing unset
