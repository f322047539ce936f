#include <iostream>
#include <vector>
using namespace std;

int N, K;
vector<int> moves;
vector<char> chars;

// 마지막 위치를 리턴, 안 되면 -1
int go(int depth, int pos, vector<char>& wheel) {
    if (depth == K) return pos;
    pos = (pos + moves[depth]) % N;
    char c = chars[depth];
    for (int i = 1; i < N; i++) {
        if (wheel[(pos + i) % N] == c) return -1;
    }
    if (wheel[pos] >= 'A' && wheel[pos] != c) return -1;
    wheel[pos] = c;
    return go(depth + 1, pos, wheel);
}

int main() {
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        int a;
        char b;
        cin >> a >> b;
        moves.push_back(a);
        chars.push_back(b);
    }

    vector<char> wheel(N, '?');
    int last = go(0, 0, wheel);
    if (last == -1) {
        cout << '!' << endl;
        return 0;
    }
    int p = last;
    do {
        cout << wheel[p];
        p = p == 0 ? N - 1 : p - 1;
    } while (p != last);
    cout << endl;
}
//~ right: log stored, played by recursion, position passed by value and returned
