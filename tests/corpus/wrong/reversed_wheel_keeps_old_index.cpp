#include <bits/stdc++.h>
#define fastio ios::sync_with_stdio(0), cin.tie(0)
using namespace std;
typedef long long ll;

int n, k;
int s[101];
char c[101];

int main() {
    fastio;
    cin >> n >> k;
    for (int i = 0; i < k; i++) cin >> s[i] >> c[i];

    vector<char> v(n, '?');
    int idx = 0;
    for (int i = 0; i < k; i++) {
        idx = (idx + s[i]) % n;
        if (v[idx] != '?' && v[idx] != c[i]) {
            cout << "!";
            return 0;
        }
        v[idx] = c[i];
        if (count(v.begin(), v.end(), c[i]) > 1) {
            cout << "!";
            return 0;
        }
    }

    reverse(v.begin(), v.end()); //~ printing
    string ans = "";
    for (int i = 0; i < n; i++) {
        ans += v[(idx + i) % n]; //~ printing
    }
    cout << ans;
}
//~ printing: The wheel is reversed but printing starts at the old index.
//~ false: reading sizing turning storing clash duplicate unset
