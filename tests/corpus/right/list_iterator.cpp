#include <iostream>
#include <list>
#include <algorithm>
using namespace std;

int main() {
    int size, times;
    cin >> size >> times;

    list<char> li(size, '?');
    list<char>::iterator it = li.begin();

    while (times-- > 0) {
        int s;
        char c;
        cin >> s >> c;

        for (int i = 0; i < s; i++) {
            if (it == li.begin()) it = li.end();
            --it;
        }

        if (*it == '?' && find(li.begin(), li.end(), c) == li.end()) {
            *it = c;
        } else if (*it == c) {
            // 같은 글자면 통과
        } else {
            cout << "!" << endl;
            return 0;
        }
    }

    li.splice(li.end(), li, li.begin(), it);
    for (char x : li) cout << x;
    cout << endl;
    return 0;
}
//~ right: an iterator walks a list backwards, splice before printing
