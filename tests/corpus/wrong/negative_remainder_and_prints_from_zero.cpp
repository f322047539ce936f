#include <iostream>
#include <vector>
using namespace std;

int moveArrow(int cur, int s, int n)
{
    return (cur - s) % n; //~ turning
}

int main()
{
    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    bool alpha[26] = { false };
    int cur = 0;

    while (k--)
    {
        int s;
        char c;
        cin >> s >> c;
        cur = moveArrow(cur, s, n);

        if (wheel[cur] == c)
            continue;
        if (wheel[cur] != '?' || alpha[c - 'A'])
        {
            cout << "!\n";
            return 0;
        }
        wheel[cur] = c;
        alpha[c - 'A'] = true;
    }

    for (int i = 0; i < n; i++) //~ printing
    {
        cout << wheel[i]; //~ printing
    }
    cout << "\n";
    return 0;
}
//~ turning: The remainder of a negative number is negative, so the index leaves the wheel.
//~ printing: Printing starts at cell zero, not at the arrow.
//~ false: reading sizing storing clash duplicate unset
//~ varies
