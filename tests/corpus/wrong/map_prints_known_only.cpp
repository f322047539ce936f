#include <iostream>
#include <map>
#include <string>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    map<int, string> m;
    int key = 0;
    bool wrong = false;

    for (int i = 0; i < k; i++) {
        int s;
        string t;
        cin >> s >> t;
        key = (key + s) % n;

        for (auto it = m.begin(); it != m.end(); it++) {
            if (it->first == key && it->second != t) wrong = true;
            if (it->first != key && it->second == t) wrong = true;
        }
        m[key] = t;
    }

    if (wrong) {
        cout << "!" << endl;
    }
    else {
        for (int i = 0; i < n; i++) {
            int q = (key - i + n) % n;
            cout << m[q]; //~ printing
        }
        cout << endl;
    }
    return 0;
}
//~ printing: An unknown cell is printed as an empty string instead of a question mark.
//~ false: reading turning storing clash duplicate unset
