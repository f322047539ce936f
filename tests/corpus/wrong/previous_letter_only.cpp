#include <iostream>
#include <deque>
using namespace std;

void turn(deque<char>& d, int s) {
    while (s > 0) {
        char t = d.back();
        d.pop_back();
        d.push_front(t);
        s--;
    }
}

int main() {
    int n, k;
    cin >> n >> k;
    deque<char> d(n, '?');
    char prev = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        turn(d, s);
        if (c == prev && s % n != 0) { //~ duplicate
            cout << "!\n";
            return 0;
        }
        d[0] = c; //~ clash duplicate
        prev = c;
    }

    for (int i = 0; i < n; i++) {
        if (d[i] == '?') cout << '!'; //~ printing
        else cout << d[i];
    }
    cout << "\n";
    return 0;
}
//~ duplicate: A letter is compared only with the previous spin's letter, not with the whole wheel.
//~ clash: A cell that already holds a different letter is simply overwritten.
//~ printing: An unknown cell is printed as an exclamation mark.
//~ false: reading sizing turning unset
