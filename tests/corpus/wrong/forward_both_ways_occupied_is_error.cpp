#include <iostream>
#include <vector>

using namespace std;

// 행운의 바퀴
int solve(vector<char>& wheel, int n, int k) {
    int cur = 0;
    while (k--) {
        int s;
        char c;
        cin >> s >> c;

        cur = (cur + s) % n; //~ turning

        if (wheel[cur] != '?') { //~ clash duplicate
            return -1;
        }
        wheel[cur] = c; //~ duplicate
    }
    return cur;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int n, k;
    cin >> n >> k;

    vector<char> wheel(n, '?');
    int start = solve(wheel, n, k);

    if (start == -1) {
        cout << '!' << '\n';
        return 0;
    }

    // 마지막 글자부터 시계방향
    for (int i = 0; i < n; i++) {
        cout << wheel[(start + i) % n]; //~ printing
    }
    cout << '\n';

    return 0;
}
//~ clash: Any stop on a filled cell is rejected, even when it shows the same letter.
//~ duplicate: A letter that already stands in another cell is accepted.
//~ printing: The index moves forward and the wheel is also printed forward, so it comes out anticlockwise.
//~ false: reading sizing storing unset
