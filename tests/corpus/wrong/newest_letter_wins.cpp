#include <iostream>
#include <string>
using namespace std;

int countOf(const string& s, char c) {
    int r = 0;
    for (int i = 0; i < (int)s.length(); i++) {
        if (s[i] == c) r++;
    }
    return r;
}

int main() {
    int n, k;
    cin >> n >> k;
    string wheel = "";
    for (int i = 0; i < n; i++) wheel += "?";

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        s %= n;
        // 뒤에서 s개를 앞으로
        wheel = wheel.substr(n - s) + wheel.substr(0, n - s);
        wheel[0] = c; //~ clash

        if (countOf(wheel, c) >= 2) { //~ clash
            cout << "!" << endl;
            return 0;
        }
    }

    cout << wheel << endl;
    return 0;
}
//~ clash: A cell that already holds a different letter is simply overwritten.
//~ false: reading sizing turning duplicate printing unset
