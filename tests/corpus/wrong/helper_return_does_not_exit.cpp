#include <iostream>
#include <vector>
using namespace std;

void record(vector<char>& wheel, int pos, char c) {
    if (wheel[pos] != '?' && wheel[pos] != c) { //~ duplicate
        cout << "!"; //~ printing
        return; //~ printing
    }
    wheel[pos] = c; //~ duplicate
}

int nextPos(int pos, int s, int n) {
    return (pos + s) % n;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> wheel(n, '?');
    int pos = 0;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        pos = nextPos(pos, s, n);
        record(wheel, pos, c); //~ printing
    }

    // 결과 출력
    for (int i = 0; i < n; i++) {
        cout << wheel[(pos - i + n) % n];
    }
    cout << '\n';
    return 0;
}
//~ printing: return leaves only the helper, so the program goes on and prints the wheel after the exclamation mark.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ false: reading sizing turning storing clash unset
