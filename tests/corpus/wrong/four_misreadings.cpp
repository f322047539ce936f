#include <iostream>
#include <string>
using namespace std;

void print(string& w, int p) {
    cout << "result : "; //~ printing
    for (int i = 0; i < (int)w.size(); i++) {
        cout << w[(p + i) % w.size()];
    }
    cout << endl;
}

int main() {
    int n, k;
    cin >> n >> k;
    string w(n, '?');
    int p = 0;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;

        // 글자가 바뀐 횟수만큼 이동
        for (int i = 1; i < s; i++) { //~ turning
            p--;
            if (p < 0) p = n - 1;
        }

        if (w[p] != '?') { //~ clash duplicate
            cout << "!" << endl;
            return 0;
        }
        w[p] = c; //~ duplicate
    }

    print(w, p);
    return 0;
}
//~ turning: The loop makes S - 1 steps instead of S.
//~ clash: Any filled cell is rejected, even when it holds the same letter.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing: A label is printed before the wheel.
//~ false: reading sizing storing unset
