#include <iostream>
#include <vector>
using namespace std;

bool isValid(const vector<char>& v) {
    int n = v.size();
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) { //~ duplicate
            if (v[i] != '?' && v[i] == v[j]) return false; //~ duplicate
        }
    }
    return true;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> v(n, '?');
    int arrow = 0;
    bool good = true;

    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        arrow = (arrow + s) % n;
        cout << "arrow : " << arrow << "\n"; //~ printing
        if (v[arrow] != '?' && v[arrow] != c) good = false;
        v[arrow] = c;
    }

    if (good && isValid(v)) {
        for (int i = 0; i < n; i++) cout << v[(arrow + n - i) % n];
    }
    else {
        cout << "!";
    }
    return 0;
}
//~ duplicate: Each cell is also compared with itself, so any letter counts as repeated.
//~ printing: A debug line is printed on every spin.
//~ false: reading sizing turning storing clash unset
