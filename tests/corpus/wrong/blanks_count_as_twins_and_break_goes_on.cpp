#include <iostream>
#include <string>
using namespace std;

int main() {
    int N, K;
    cin >> N >> K;

    string w(N, '?');
    int p = 0;
    while (K--) {
        int step;
        char alpha;
        cin >> step >> alpha;
        p = (p + N - step % N) % N;
        if (w[p] != '?' && w[p] != alpha) {
            cout << "!";
            break;  //~ clash
        }
        w[p] = alpha;
    }
    for (int i = 0; i < N; i++) {
        for (int j = i + 1; j < N; j++) {
            if (w[i] == w[j]) {  //~ duplicate
                cout << "!";
                return 0;
            }
        }
    }
    cout << w.substr(p) + w.substr(0, p) << endl;

    return 0;
}
//~ clash: The program goes on printing after a clash.
//~ duplicate: Two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing unset
