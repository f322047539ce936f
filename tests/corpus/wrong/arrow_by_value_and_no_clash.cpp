#include <iostream>
#include <vector>
using namespace std;

void moveArrow(int p, int step, int N) {  //~ turning
    p = (p + step) % N;
}

bool elsewhere(vector<char> &w, int p, char alpha) {
    for (int i = 0; i < (int)w.size(); i++)
        if (w[i] == alpha && i != p) return true;
    return false;
}

int main() {
    int N, K;
    cin >> N >> K;

    vector<char> w(N, '?');
    int p = 0;
    while (K--) {
        int step;
        char alpha;
        cin >> step >> alpha;
        moveArrow(p, step, N);  //~ turning
        if (elsewhere(w, p, alpha)) {  //~ clash
            cout << "!";
            return 0;
        }
        w[p] = alpha;  //~ clash
    }
    for (int i = 0; i < N; i++)
        cout << w[(p - i + N) % N];

    return 0;
}
//~ turning: The helper moves a copy of the arrow.
//~ clash: A different letter overwrites a cell.
//~ false: reading sizing storing duplicate printing unset
