#include <iostream>
#include <list>

using namespace std;

void moveArrow(list<char>& li, list<char>::iterator& it, int times) {
    while (times > 0) {
        if (it == li.begin()) {
            it = li.end();
        }
        --it;
        times--;
    }
}

int main() {
    int n, k;
    cin >> n >> k;

    list<char> li;
    for (int i = 0; i < n; i++) li.push_back('?');

    list<char>::iterator it = li.begin();
    char prev = ' ';

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        moveArrow(li, it, s);

        if (*it != '?' && *it != c) {
            cout << "!";
            return 0;
        }
        // 칸이 바뀌었는데 글자가 그대로면 불가능
        if (s % n != 0 && c == prev) { //~ duplicate
            cout << "!";
            return 0;
        }
        *it = c; //~ duplicate
        prev = c;
    }

    for (int i = 0; i < n; i++) {
        cout << *it;
        ++it;
        if (it == li.end()) it = li.begin();
    }
    return 0;
}
//~ duplicate: The new letter is compared only with the letter of the previous spin, not with all the other cells.
//~ false: reading sizing turning storing clash printing unset
