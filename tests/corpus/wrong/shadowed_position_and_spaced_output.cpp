#include <iostream>
#include <vector>
using namespace std;

int n, k;
int pos = 0;
vector<char> wheel;

bool record(int s, char c)
{
    int next = (pos + s) % n;
    if (wheel[next] != '?' && wheel[next] != c)
        return false;
    for (int i = 0; i < n; i++)
    {
        if (i == next) continue;
        if (wheel[i] == c) return false;
    }
    wheel[next] = c;
    int pos = next; //~ turning
    return true;
}

int main()
{
    cin >> n >> k;
    wheel = vector<char>(n, '?');
    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        cin >> s >> c;
        if (!record(s, c))
        {
            cout << "!" << endl;
            return 0;
        }
    }
    for (int i = 0; i < n; i++)
    {
        cout << wheel[(pos - i + n) % n] << " "; //~ printing
    }
    cout << endl;
    return 0;
}
//~ turning: The new position goes into a local variable, so the arrow never moves.
//~ printing: The letters are separated by spaces.
//~ false: reading sizing storing clash duplicate unset
