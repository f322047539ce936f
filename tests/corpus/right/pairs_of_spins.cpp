#include <iostream>
using namespace std;

int s[101], sum[101];
char c[101];
char ans[30];

int main()
{
    int n, k;
    cin >> n >> k;
    for (int i = 1; i <= k; i++)
    {
        cin >> s[i] >> c[i];
        sum[i] = sum[i - 1] + s[i];
    }

    for (int i = 1; i <= k; i++)
    {
        for (int j = 1; j < i; j++)
        {
            bool sameCell = (sum[i] - sum[j]) % n == 0;
            bool sameChar = c[i] == c[j];
            if (sameCell != sameChar)
            {
                cout << "!";
                return 0;
            }
        }
    }

    for (int i = 0; i < n; i++) ans[i] = '?';
    for (int i = 1; i <= k; i++)
        ans[(sum[k] - sum[i]) % n] = c[i];

    cout << ans;
    return 0;
}
//~ right: prefix sums, every pair of spins compared, wheel made last
