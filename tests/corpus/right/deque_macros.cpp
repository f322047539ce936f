#include <cstdio>
#include <deque>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

deque<char> dq;
bool vis[128];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    rep(i, n) dq.push_back('?');
    rep(i, k) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        while (s > 0) {
            dq.push_front(dq.back());
            dq.pop_back();
            s--;
        }
        char &top = dq.front();
        if (top == '?') {
            if (vis[(int)c]) {
                puts("!");
                return 0;
            }
            vis[(int)c] = true;
            top = c;
        } else if (top != c) {
            puts("!");
            return 0;
        }
    }
    for (char x : dq)
        putchar(x);
}
//~ right
