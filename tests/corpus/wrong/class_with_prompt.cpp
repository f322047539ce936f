#include <iostream>
#include <vector>
using namespace std;

class Wheel {
public:
    vector<char> data;
    int pos = 0;
    Wheel(int n) : data(n, '?') {}
    void turn(int s) {
        pos = (pos + s - 1) % data.size(); //~ turning
    }
    bool write(char c) {
        for (int i = 0; i < (int)data.size(); i++) {
            if (i != pos && data[i] == c) return false;
        }
        if (data[pos] != '?' && data[pos] != c) return false;
        data[pos] = c;
        return true;
    }
};

int main() {
    int n, k;
    cout << "N K : "; //~ printing
    cin >> n >> k;
    Wheel wh(n);

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        wh.turn(s);
        if (!wh.write(c)) {
            cout << "!" << endl;
            return 0;
        }
    }
    for (int i = 0; i < n; i++) cout << wh.data[(wh.pos + n - i) % n];
    cout << endl;
    return 0;
}
//~ turning: Each spin moves S-1 cells, as if the starting cell counted as a change.
//~ printing: A prompt is printed before the answer.
//~ false: reading sizing storing clash duplicate unset
