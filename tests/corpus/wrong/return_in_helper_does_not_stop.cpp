#include <iostream>
#include <deque>
#include <algorithm>
using namespace std;

void spinOnce(deque<char>& d, int s, char c) {
    for (int i = 0; i < s % (int)d.size(); i++) {
        char t = d.back();
        d.pop_back();
        d.push_front(t);
    }

    // 이미 있는 글자
    if (find(d.begin(), d.end(), c) != d.end()) { //~ clash duplicate
        cout << "!"; //~ printing
        return; //~ printing
    }
    // 이미 찬 칸
    if (d[0] != '?') {
        cout << "!"; //~ printing
        return; //~ printing
    }
    d[0] = c;
}

int main() {
    int n, k;
    cin >> n >> k;

    deque<char> d;
    for (int i = 0; i < n; i++) {
        d.push_back('?');
    }

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        spinOnce(d, s, c); //~ printing
    }

    for (int i = 0; i < n; i++) {
        cout << d[i];
    }
    cout << '\n';
    return 0;
}
//~ clash: The search for the letter includes the cell under the pointer, so a revisit with the same letter is rejected.
//~ printing: return leaves only the helper, so after ! the program goes on and prints more.
//~ false: reading sizing turning storing unset
