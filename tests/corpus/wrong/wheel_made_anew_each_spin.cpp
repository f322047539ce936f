#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    vector<char> wheel;
    int at = 0;
    bool dead = false;

    while (k--)
    {
        wheel.assign(n, '?'); //~ sizing

        int s;
        char c;
        cin >> s >> c;
        at = (at + s) % n;

        if (wheel[at] != '?' && wheel[at] != c)
            dead = true;
        for (int i = 0; i < n; i++)
        {
            if (i != at && wheel[i] == c)
                dead = true;
        }
        wheel[at] = c;
    }

    if (dead)
        cout << "!"; //~ printing
    for (int i = 0; i < n; i++) //~ printing
    {
        cout << wheel[(at + n - i) % n];
    }
    return 0;
}
//~ sizing: The wheel is emptied again on every spin, so only the last letter survives.
//~ printing: The wheel is printed even after the exclamation mark.
//~ false: reading turning clash duplicate unset
