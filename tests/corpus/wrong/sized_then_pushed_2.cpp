#include <iostream>
#include <vector>

using namespace std;

void show(vector<char> &wheel, int from) {
    int len = wheel.size();
    for (int i = 0; i < len; i++) {
        cout << wheel[(from - i + len) % len];
    }
    cout << '\n';
}

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> wheel(n); //~ sizing
    for (int i = 0; i < n; i++) {
        wheel.push_back('?'); //~ sizing
    }
    vector<bool> used(26, false);

    int index = 0;
    for (int t = 0; t < k; t++) {
        int s;
        char ch;
        cin >> s >> ch;
        index = (index + s) % wheel.size();

        if (wheel[index] == ch) {
            continue;
        }
        if (wheel[index] != '?' || used[ch - 'A']) {
            cout << "!\n";
            return 0;
        }
        wheel[index] = ch;
        used[ch - 'A'] = true;
    }

    show(wheel, index);
    return 0;
}
//~ sizing: The vector is made with N cells and N more are pushed, so it has 2N cells and the first N are not question marks.
//~ false: reading turning storing clash duplicate printing unset
