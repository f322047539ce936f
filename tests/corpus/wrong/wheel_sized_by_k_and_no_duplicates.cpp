#include <iostream>
#include <vector>
using namespace std;

struct Spin {
    int step;
    char letter;
};

int main() {
    int N, K;
    cin >> N >> K;

    vector<Spin> spins(K);
    for (auto &x : spins) cin >> x.step >> x.letter;
    vector<char> w(K, '?');  //~ sizing
    int p = 0;
    for (auto &x : spins) {
        p = (p + x.step) % N;
        if (w.at(p) == '?' || w.at(p) == x.letter) {  //~ duplicate
            w.at(p) = x.letter;  //~ duplicate
        } else {
            cout << "!";
            return 0;
        }
    }
    for (int i = 0; i < N; i++)
        cout << w.at((p - i + N) % N);

    return 0;
}
//~ sizing: The wheel has K cells instead of N.
//~ duplicate: One letter may be in two cells.
//~ false: reading turning storing clash printing unset
//~ varies
