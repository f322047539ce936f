#include <iostream>
#include <vector>
using namespace std;

void printWheel(vector<char>& wheel, int last)
{
    int size = wheel.size();
    for (int i = last; i > 0; i--) //~ printing
        cout << wheel[i];
    for (int i = size - 1; i > last; i--)
        cout << wheel[i];
    cout << endl;
}

int main()
{
    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    int sum = 0;
    bool used[26] = {};

    while (k--)
    {
        int s;
        char c;
        cin >> s >> c;
        sum += s;
        int i = sum % n;
        if (wheel[i] == '?' && !used[c - 'A'])
        {
            wheel[i] = c;
            used[c - 'A'] = true;
        }
        else if (wheel[i] != c)
        {
            cout << "!" << endl;
            return 0;
        }
    }
    printWheel(wheel, sum % n);
    return 0;
}
//~ printing: The first backward loop stops before cell 0, so that cell is never printed.
//~ false: reading sizing turning storing clash duplicate unset
