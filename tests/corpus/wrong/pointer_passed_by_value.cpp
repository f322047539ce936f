#include <iostream>
#include <vector>
#include <string>
using namespace std;

int n, k;

bool spin(vector<char>& wheel, int top, int s, char c) //~ turning
{
    top = (top + s) % n; //~ turning

    if (wheel[top] == c) return true;
    if (wheel[top] != '?') return false;

    for (int i = 0; i < n; i++)
    {
        if (wheel[i] == c) return false;
    }
    wheel[top] = c;
    return true;
}

int main()
{
    cin >> n >> k;
    vector<char> wheel(n, '?');
    int top = 0;

    while (k--)
    {
        int s;
        char c;
        cin >> s >> c;

        if (!spin(wheel, top, s, c)) //~ turning
        {
            cout << '!';
            return 0;
        }
    }

    string answer = "";
    for (int i = 0; i < n; i++)
    {
        answer += wheel[(top - i + n) % n];
    }
    cout << answer;

    return 0;
}
//~ turning: The position is passed by value, so every spin starts from cell 0 again.
//~ shows: parameter-copy
//~ false: reading sizing storing clash duplicate printing unset
