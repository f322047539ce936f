#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k, s;
    char c;
    cin >> n >> k;
    vector<char> v(n, '?');

    // 첫 번째는 몇 칸 돌든 상관 없음
    cin >> s >> c;
    v[0] = c;
    int index = 0;

    for (int i = 1; i < k; i++) {
        cin >> s >> c;
        index += s % n;
        if (index >= n) index -= n;

        if (v[index] != '?' && v[index] != c) goto no;
        v[index] = c;
    }

    for (int i = 0; i < n; i++) {
        int same = 0;
        for (int j = 0; j < n; j++)
            if (v[i] == v[j]) same++;
        if (v[i] != '?' && same != 1) goto no;
    }

    for (int i = n; i > 0; i--)
        cout << v[(index + i) % n];
    return 0;

no:
    cout << "!";
    return 0;
}
//~ right: first spin read apart and its S ignored, one subtraction after S%N, goto
