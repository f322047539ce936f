#include <algorithm>
#include <deque>
#include <iostream>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    deque<char> wheel(n, '?');
    while (k--) {
        int s;
        char letter;
        cin >> s >> letter;
        while (s--) {
            wheel.push_front(wheel.back());
            wheel.pop_back();
        }
        if (wheel[0] == letter) continue; //~ clash
        if (count(wheel.begin(), wheel.end(), letter)) { //~ clash
            cout << "!" << endl;
            return 0;
        }
        wheel[0] = letter; //~ clash
    }
    for (char cell : wheel) cout << cell;
}
//~ clash: A cell that holds another letter is overwritten.
//~ false: reading sizing turning storing duplicate printing unset
