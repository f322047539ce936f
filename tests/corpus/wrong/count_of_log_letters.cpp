#include <bits/stdc++.h>
using namespace std;

int n, k;
char arr[30];
int cnt[26];

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);

    cin >> n >> k;
    fill(arr, arr + n, '?');

    int p = 0;
    bool no = false;

    for (int i = 0; i < k; i++) {
        int x;
        char y;
        cin >> x >> y;

        p -= x;
        while (p < 0) p += n;

        if (arr[p] != '?' && arr[p] != y) {
            no = true;
        }
        arr[p] = y;
        cnt[y - 'A']++; //~ duplicate clash
    }

    // 바퀴에 같은 글자는 두 번 이상 등장하지 않는다
    for (int i = 0; i < 26; i++) {
        if (cnt[i] >= 2) { //~ duplicate clash
            no = true;
        }
    }

    if (no) {
        cout << "!\n";
        return 0;
    }

    for (int i = 0; i < n; i++) {
        cout << arr[(p + i) % n];
    }
    cout << "\n";
}
//~ clash: It counts a letter each time the log names it, so stopping again on the same cell with the same letter is rejected.
//~ false: reading sizing turning storing printing unset
