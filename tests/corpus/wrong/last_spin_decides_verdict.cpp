#include <iostream>
#include <string>
using namespace std;

bool canWrite(string& wheel, int at, char c)
{
    for (int i = 0; i < (int)wheel.size(); i++)
    {
        if (i != at && wheel[i] == c)
            return false;
    }
    if (wheel[at] != '?' && wheel[at] != c)
        return false;
    return true;
}

int main()
{
    int N, K;
    cin >> N >> K;

    string wheel(N, '?');
    int at = 0;
    bool ok = true;
    int test = 0;

    for (int i = 1; i <= K; i++)
    {
        int S;
        char c;
        cin >> S >> c;

        at = (at + N - S % N) % N;

        ok = canWrite(wheel, at, c); //~ clash duplicate
        if (ok) //~ clash duplicate
        {
            wheel[at] = c;
        }
    }

    if (ok == false)
    {
        cout << "!" << endl;
    }
    else
    {
        cout << wheel.substr(at) + wheel.substr(0, at) << endl;
    }
    return 0;
}
//~ clash: ok is overwritten on every spin and the loop goes on, so a contradiction of either kind is forgotten when the last spin fits.
//~ false: reading sizing turning storing unset
