#include <iostream>
#include <string>
using namespace std;

int main() {
    int N, K;
    cin >> N >> K;
    string str(N, '?');
    int p = 0;
    string answer = "";

    for (int i = 0; i < K; i++) {
        char num, al; //~ reading
        cin >> num >> al; //~ reading
        int s = num - '0'; //~ reading
        p = ((p + s) % N + N) % N;

        if (str[p] != '?' && str[p] != al) {
            answer = "!";
            break;
        }
        // 양 옆 확인
        if (str[(p + 1) % N] == al || str[(p + N - 1) % N] == al) { //~ duplicate
            answer = "!";
            break;
        }
        str[p] = al;
    }

    if (answer != "!") {
        for (int i = 0; i < N; i++) {
            answer.push_back(str[(p + N - i) % N]);
        }
    }
    cout << answer << endl;
    return 0;
}
//~ reading: S is read as one character, which breaks on two digits.
//~ duplicate: Only the two neighbouring cells are searched for the same letter.
//~ false: sizing turning storing clash printing unset
