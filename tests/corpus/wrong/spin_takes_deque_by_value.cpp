#include <iostream>
#include <deque>
using namespace std;

int N, K;

void spin(deque<char> d, int times) { //~ turning
    for (int i = 0; i < times; i++) {
        d.push_front(d.back());
        d.pop_back();
    }
}

bool contains(deque<char> d, char c) {
    for (char x : d)
        if (x == c) return true;
    return false;
}

int main() {
    cin >> N >> K;
    deque<char> d;
    for (int i = 0; i < N; i++) d.push_back('?');

    for (int i = 0; i < K; i++) {
        int s;
        char c;
        cin >> s >> c;
        spin(d, s); //~ turning
        if (d.front() == c) continue;
        if (d.front() != '?' || contains(d, c)) {
            cout << "!";
            return 0;
        }
        d[0] = c;
    }
    for (char x : d) cout << x;
}
//~ turning: The helper rotates a copy, so the wheel never moves.
//~ shows: parameter-copy
//~ false: reading sizing storing clash duplicate printing unset
