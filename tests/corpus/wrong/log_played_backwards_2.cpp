#include <iostream>
#include <stack>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    stack<int> nums;
    stack<char> chars;
    for (int i = 0; i < k; i++) {
        int a;
        char b;
        cin >> a >> b;
        nums.push(a);
        chars.push(b);
    }

    // 마지막 글자가 0번, 거꾸로 되감기
    vector<char> ans(n, '?');
    int p = 0;
    bool impossible = false;

    while (!nums.empty()) {
        p = (p + nums.top()) % n; //~ turning
        char c = chars.top();
        nums.pop();
        chars.pop();

        if (ans[p] != '?' && ans[p] != c) {
            impossible = true;
            break;
        }
        ans[p] = c; //~ storing duplicate
    }

    for (int i = 1; i < n; i++) { //~ duplicate
        if (ans[i] != '?' && ans[i] == ans[i - 1]) //~ duplicate
            impossible = true;
    }

    if (impossible) cout << "!";
    else {
        for (int i = 0; i < n; i++) cout << ans[i];
    }
    return 0;
}
//~ turning: Going through the log backwards it undoes a spin before writing that spin's letter, and not after.
//~ duplicate: Only neighbouring cells are compared for a repeated letter.
//~ false: reading sizing clash unset
