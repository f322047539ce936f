#include <iostream>
#include <map>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    map<int, char> cell;
    map<char, int> where;
    int pointer = 0;
    int wrong = 0;

    for (int i = 0; i < k; ++i) {
        int s;
        char c;
        cin >> s >> c;
        pointer = (pointer + s) % n;

        cell.insert({ pointer, c });
        where.insert({ c, pointer });
        if (cell[pointer] != c) wrong++;
        if (where[c] != pointer) wrong++;
    }

    for (auto it = cell.begin(); it != cell.end(); it++) {
        // cout << it->first << " : " << it->second << "\n";
    }

    if (wrong > 0) {
        cout << "!\n";
        return 0;
    }
    for (int i = 0; i < n; ++i) {
        if (cell.count(pointer)) cout << cell[pointer];
        else cout << '?';
        if (--pointer < 0) pointer = n - 1;
    }
    cout << "\n";
    return 0;
}
//~ right: two maps whose insert never overwrites, an empty debug loop
