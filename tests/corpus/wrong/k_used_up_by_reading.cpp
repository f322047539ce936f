#include <iostream>
#include <vector>
#include <deque>
using namespace std;

int main() {
    cin.tie(0);
    int n, k;
    cin >> n >> k;

    vector<int> cnts;
    vector<char> letters;
    while (k--) { //~ reading
        int x;
        char y;
        cin >> x >> y;
        cnts.push_back(x);
        letters.push_back(y);
    }

    deque<char> d;
    for (int i = 0; i < n; i++) d.push_back('?');

    for (int i = 0; i < k; i++) { //~ reading
        for (int j = 0; j < cnts[i]; j++) {
            d.push_front(d.back());
            d.pop_back();
        }
        if (d.front() == '?') { //~ duplicate
            d.front() = letters[i]; //~ duplicate
        }
        else if (d.front() != letters[i]) {
            cout << "!";
            return 0;
        }
    }

    for (int i = 0; i < n; i++) {
        cout << d[i];
    }
    return 0;
}
//~ reading: The reading loop counts k down to -1, so the loop that plays the spins never runs.
//~ duplicate: It does not check that the letter is new to the wheel.
//~ false: sizing turning storing clash printing unset
