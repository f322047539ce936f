#include <iostream>
#include <vector>
using namespace std;

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    int cur = 0;
    int cnt = 0;

    while (k--)
    {
        int s;
        char ch;
        cin >> s >> ch;
        cur = (cur + s) % n;
        cnt++;
        // 이미 다른 글자가 있으면 불가능
        if (wheel[cur] != '?' && wheel[cur] != ch) //~ duplicate
        {
            cout << "!\n";
            return 0;
        }
        wheel[cur] = ch; //~ duplicate
    }

    for (int i = 0; i < n; i++)
    {
        cout << wheel[(cur - i + n) % n];
    }
    cout << '\n';
    return 0;
}
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ false: reading sizing turning storing clash printing unset
