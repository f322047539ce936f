#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int N, K;
    cin >> N >> K;

    vector<char> v(N, '?');
    set<char> st;
    while (K--) {
        int step;
        char alpha;
        cin >> step >> alpha;
        if (v[0] != alpha) {
            if (v[0] != '?' || st.count(alpha)) {
                cout << "!";
                return 0;
            }
            v[0] = alpha;
            st.insert(alpha);
        }
        rotate(v.begin(), v.end() - step % N, v.end());  //~ turning
    }
    for (int i = 0; i < N; i++) {
        cout << v[i] << ' ';  //~ printing
    }

    return 0;
}
//~ turning: The wheel is spun after the letter is stored.
//~ printing: Spaces are printed between the letters.
//~ false: reading sizing clash duplicate unset
