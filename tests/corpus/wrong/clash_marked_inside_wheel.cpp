#include <bits/stdc++.h>
using namespace std;
#define endl '\n'

char arr[30];

int main()
{
    int n, k;
    cin >> n >> k;
    fill(arr, arr + n, '?');

    int st = 0;
    int mx = 0;
    while (k--)
    {
        int a;
        char b;
        cin >> a >> b;
        mx = max(mx, a);
        st = (st + a) % n; //~ turning printing

        if (arr[st] == '?' || arr[st] == b) //~ duplicate
            arr[st] = b; //~ duplicate
        else
            arr[st] = '!'; //~ clash printing
    }

    string ans;
    for (int i = 0; i < n; i++)
    {
        ans += arr[(st + i) % n]; //~ printing turning
    }
    cout << ans << endl; //~ printing
    return 0;
}
//~ printing clash: A clash is shown as an exclamation mark inside the wheel instead of as the whole answer.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing turning: It moves forwards and prints forwards, so the wheel comes out the wrong way round.
//~ false: reading sizing unset
