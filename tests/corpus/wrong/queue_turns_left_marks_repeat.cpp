#include <iostream>
#include <deque>
using namespace std;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(0);

    int n, k;
    cin >> n >> k;
    deque<char> q(n, '?');

    while (k--)
    {
        int a;
        char b;
        cin >> a >> b;
        for (int i = 0; i < a; i++)
        {
            q.push_back(q.front()); //~ turning
            q.pop_front(); //~ turning
        }
        if (q[0] != '?' && q[0] != b)
        {
            cout << "!";
            return 0;
        }
        q[0] = b;
    }

    for (int i = 0; i < n; i++)
    {
        for (int j = i + 1; j < n; j++)
        {
            if (q[i] == q[j]) //~ duplicate
            {
                cout << "!";
                return 0;
            }
        }
    }
    for (int i = 0; i < n; i++) //~ turning printing
        cout << q[i]; //~ turning printing
}
//~ turning printing: The deque is turned the other way, so the wheel comes out the wrong way round.
//~ duplicate: Two question marks count as a repeated letter.
//~ false: reading sizing storing clash unset
