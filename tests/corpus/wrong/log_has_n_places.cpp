#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<int> moves(n); //~ reading
    vector<char> marks(n); //~ reading
    for (int i = 0; i < k; i++) {
        cin >> moves.at(i) >> marks.at(i);
    }

    vector<char> result(n, '?');
    int here = 0;
    int error = 0;

    for (int i = 0; i < k; i++) {
        here = (here + moves[i]) % n;
        if (result[here] == '?' || result[here] == marks[i]) { //~ duplicate
            result[here] = marks[i]; //~ duplicate
        }
        else {
            error++;
        }
    }

    if (error > 0) {
        cout << "!" << endl;
        return 0;
    }
    for (int i = here; i >= 0; i--) cout << result[i];
    for (int i = n - 1; i > here; i--) cout << result[i];
    cout << endl;
    return 0;
}
//~ reading: The log has N places instead of K, so it overflows when K is greater than N.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ shows: out-of-bounds
//~ false: turning storing clash printing unset
//~ varies
