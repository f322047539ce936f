#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> w(n, '?');
    int p = 0;
    int flag = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        p = (p + n - s) % n; //~ turning

        if (w[p] != '?' && w[p] != c) {
            flag = 1;
            break;
        }
        w[p] = c;
    }

    for (int i = 0; i < n - 1; i++) {
        for (int j = i + 1; j < n - 1; j++) { //~ duplicate
            if (w[i] == '?') break;
            if (w[i] == w[j]) flag = 1;
        }
    }

    if (flag == 1) cout << "!";
    else {
        for (int i = 0; i < n; i++) {
            cout << w[(p + i) % n];
        }
    }
    return 0;
}
//~ turning: When S is greater than p + N the remainder is negative and the index leaves the vector.
//~ duplicate: The inner loop stops early, so the last cell is never compared.
//~ false: reading sizing storing clash printing unset
//~ varies
