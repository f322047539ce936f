#include <iostream>
#include <vector>
using namespace std;

struct Wheel {
    vector<char> data;
    int top;

    Wheel(int n) : data(n, '?'), top(0) {}

    void spin(int s) {
        int len = data.size();
        top = (top - s) % len;
        if (top < 0) top += len;
    }
    bool write(char c) {
        for (size_t i = 0; i < data.size(); i++)
            if (data[i] == c) return (int)i == top;
        if (data[top] != '?') return false;
        data[top] = c;
        return true;
    }
    void show() {
        for (size_t i = 0; i < data.size(); i++)
            cout << data[(top + i) % data.size()];
    }
    void dump() {
        for (char c : data) cout << "[" << c << "]";
    }
};

int main() {
    int n, k;
    cin >> n >> k;
    Wheel w(n);
    bool good = true;
    for (int i = 0; i < k && good; i++) {
        int s;
        char c;
        cin >> s >> c;
        w.spin(s);
        good = w.write(c);
    }
    if (good) w.show();
    else cout << "!";
    return 0;
}
//~ right: a struct with methods, flag assigned each spin but tested in the loop header
