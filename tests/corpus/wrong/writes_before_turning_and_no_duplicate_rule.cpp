#include <iostream>
#include <deque>
#include <string>
using namespace std;

int main() {
    int N, K;
    cin >> N >> K;
    deque<char> wheel;
    wheel.assign(N, '?');
    string answer = "";
    int turns = 0;

    for (int i = 0; i < K; i++) {
        int S;
        char ch;
        cin >> S >> ch;

        if (wheel.front() != '?' && wheel.front() != ch) {
            answer = "!";
            break;
        }
        wheel.front() = ch; //~ storing turning duplicate

        while (S > 0) { //~ turning
            char t = wheel.back();
            wheel.pop_back();
            wheel.push_front(t);
            S--;
            turns++;
        }
    }

    if (answer != "!") { //~ duplicate
        for (int i = 0; i < N; i++) {
            answer += wheel[i];
        }
    }
    cout << answer << endl;
    return 0;
}
//~ turning: The wheel is turned after the letter is written, not before.
//~ duplicate: Nothing rejects one letter in two cells.
//~ false: reading sizing printing unset
