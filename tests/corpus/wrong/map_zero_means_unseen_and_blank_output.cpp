#include <iostream>
#include <map>
using namespace std;

map<char, int> place;
char cell[30];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int N, K;
    cin >> N >> K;

    int p = 0;
    while (K--) {
        int step;
        char alpha;
        cin >> step >> alpha;
        p = (p + step) % N;
        if (place[alpha] != 0 && place[alpha] != p) {  //~ duplicate
            cout << "!";
            return 0;
        }
        if (cell[p] && cell[p] != alpha) {
            cout << "!";
            return 0;
        }
        cell[p] = alpha;
        place[alpha] = p;  //~ duplicate
    }
    for (int i = 0; i < N; i++) {
        int j = (p - i + N) % N;
        cout << cell[j];  //~ printing
    }

    return 0;
}
//~ duplicate: A letter in cell 0 counts as not seen.
//~ printing: Unknown cells are printed as zero bytes.
//~ false: reading turning storing clash unset
