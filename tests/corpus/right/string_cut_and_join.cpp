#include <iostream>
#include <string>
using namespace std;

string solve(int n, int k) {
    string w(n, '?');
    while (k--) {
        int s;
        string t;
        cin >> s >> t;
        while (s >= n) s -= n;

        w = w.substr(n - s) + w.substr(0, n - s);

        if (w.find(t, 1) != string::npos)
            return "!";
        if (w[0] == '?' || w[0] == t[0])
            w.replace(0, 1, t);
        else
            return "!";
    }
    return w;
}

int main() {
    int n, k;
    int debug = 0;
    cin >> n >> k;
    if (debug) cout << "n=" << n << " k=" << k << endl;
    cout << solve(n, k) << endl;
    return 0;
}
//~ right: a string cut and joined in a helper that returns the answer, debug print switched off
