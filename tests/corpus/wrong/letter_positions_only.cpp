#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
    cin.tie(nullptr);
    ios::sync_with_stdio(false);

    int n, k;
    cin >> n >> k;

    map<char, int> where; // 글자 -> 칸 번호
    int sum = 0;
    bool bad = false;

    for (int i = 0; i < k; ++i) {
        int s;
        char c;
        cin >> s >> c;
        sum += s;

        if (where.count(c) == 0) { //~ clash
            where[c] = sum % n; //~ clash
        }
        else if (where[c] != sum % n) {
            bad = true;
        }
    }

    if (bad) {
        cout << "!";
        return 0;
    }

    vector<char> out(n, '?');
    for (auto& e : where) {
        int dist = (sum - e.second) % n;
        out[dist] = e.first; //~ clash
    }

    for (int i = 0; i < n; ++i) {
        cout << out[i];
    }
    return 0;
}
//~ clash: It only keeps each letter's cell and never notices that two letters were given the same cell.
//~ false: reading sizing turning duplicate printing unset
