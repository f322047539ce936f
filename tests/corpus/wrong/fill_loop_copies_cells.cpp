#include <iostream>
#include <vector>
#include <set>
using namespace std;

int main()
{
    int n, k;
    cin >> n >> k;

    vector<char> wheel(n); //~ sizing
    for (char c : wheel) //~ sizing
        c = '?'; //~ sizing

    int idx = 0;
    for (int i = 0; i < k; i++)
    {
        set<char> used; //~ duplicate
        int s;
        char c;
        cin >> s >> c;
        idx = (idx + s) % n;

        if (wheel[idx] == c)
            continue;
        if (isupper(wheel[idx]))
        {
            cout << "!";
            return 0;
        }
        if (used.find(c) != used.end())
        {
            cout << "!";
            return 0;
        }
        used.insert(c);
        wheel[idx] = c;
    }

    for (int i = 0; i < n; i++)
        cout << wheel[(idx - i + n) % n];
    return 0;
}
//~ sizing: The fill loop changes copies, so the empty cells stay NUL instead of question marks.
//~ duplicate: The set of used letters is made anew on each spin, so it is always empty.
//~ false: reading turning storing clash unset
