#include <iostream>
#include <vector>
using namespace std;

bool put(vector<char> w, int p, char alpha) {  //~ storing
    for (int i = 0; i < (int)w.size(); i++) {
        if (i != p && w[i] == alpha) return false;
    }
    if (w[p] != '?' && w[p] != alpha) return false;
    w[p] = alpha;
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int N, K;
    cin >> N >> K;

    vector<char> w(N, '?');
    int p = 0;
    for (int t = 0; t < K; t++) {
        int step;
        char alpha;
        cin >> step >> alpha;
        p = ((p - step) % N + N) % N;
        if (!put(w, p, alpha)) {
            cout << "!";
            return 0;
        }
    }
    for (int i = 0; i < N; i++)
        cout << w[(p + i) % N];

    return 0;
}
//~ storing: The letter goes into a copy of the wheel.
//~ shows: parameter-copy
//~ false: reading sizing turning clash duplicate printing unset
