#include <iostream>
#include <vector>
#include <queue>
using namespace std;

int N, K;
vector<char> bakwi;
queue<pair<int, char>> q;

int main() {
    cin >> N >> K;
    bakwi.assign(N, '?');
    for (int i = 0; i < K; i++) {
        int a;
        char b;
        cin >> a >> b;
        q.push(make_pair(a, b));
    }

    int now = 0;
    while (!q.empty()) {
        int s = q.front().first;
        char c = q.front().second;
        q.pop();

        now = (now + s) % N;
        cout << "now: " << now << endl; //~ printing

        if (bakwi[now] != '?') { //~ clash duplicate

        }
        bakwi[now] = c; //~ clash duplicate
    }

    int cnt = 0;
    while (cnt < N) {
        cout << bakwi[now];
        now = now == 0 ? N - 1 : now - 1;
        cnt++;
    }
    return 0;
}
//~ printing: A debug line with the position is printed on every spin.
//~ clash: The branch for a filled cell is empty, so a different letter simply replaces the old one.
//~ duplicate: It never looks for the letter in the other cells.
//~ false: reading sizing turning storing unset
