#include <iostream>
#include <vector>
using namespace std;

int main(void) {
    int n, k;
    cin >> n >> k;

    // 두 바퀴 이어 붙이기
    vector<char> arr(2 * n, '?');
    int p = 0;
    int ok = 1;

    for (int i = 0; i < k; i++) {
        int s;
        char c;
        cin >> s >> c;
        p += s;
        p %= n;
        if (arr[p] != '?' && arr[p] != c) ok = 0;
        arr[p] = c;
        arr[p + n] = c;
        for (int j = p + 1; j < p + n; j++) {
            if (arr[j] == c) ok = 0;
        }
    }

    if (ok == 0) {
        cout << "!";
    } else {
        for (int i = p + n; i > p; i--) {
            cout << arr[i];
        }
    }
    return 0;
}
//~ right: the wheel is kept twice over so that no scan wraps
