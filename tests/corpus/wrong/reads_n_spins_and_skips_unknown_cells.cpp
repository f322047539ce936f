#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    vector<int> step(101, 0);
    vector<char> letter(101, '?');
    for (int i = 0; i < n; i++) //~ reading
    {
        cin >> step[i] >> letter[i];
    }

    vector<char> circle(n, 0);
    int now = 0;
    for (int i = 0; i < k; i++)
    {
        now = (now + step[i]) % n;
        if (circle[now] != 0 && circle[now] != letter[i])
        {
            cout << '!';
            return 0;
        }
        for (int j = 0; j < n; j++)
        {
            if (j != now && circle[j] == letter[i])
            {
                cout << '!';
                return 0;
            }
        }
        circle[now] = letter[i];
    }

    for (int i = 0; i < n; i++)
    {
        char c = circle[(now + n - i) % n];
        if (c != 0) //~ printing
            cout << c; //~ printing
    }
    return 0;
}
//~ reading: N spins are read instead of K.
//~ printing: Unknown cells are left out.
//~ false: sizing turning storing clash duplicate unset
