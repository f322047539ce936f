#include <iostream>
#include <vector>
using namespace std;

int main(void) {
    int N, K;
    cin >> N >> K;

    vector<char> disk(N, '?');
    int sum = 0;
    bool answer = true;

    for (int round = 0; round < K; round++) {
        int S;
        char letter;
        cin >> S >> letter;
        sum += S;

        int slot = sum % N;
        if (disk[slot] != '?' && disk[slot] != letter) {
            answer = false;
        }
        disk[slot] = letter;
    }

    int same = 0;
    for (int i = 0; i < N - 1; i++) {
        for (int j = i + 1; j < N; j++) {
            if (disk[i] == '?') continue;
            if (disk[i] == disk[j]) {
                bool answer = false; //~ duplicate
            }
        }
    }

    if (answer == false) {
        cout << "!" << endl;
        return 0;
    }

    for (int i = 0; i < N; i++) {
        cout << disk[(sum - i) % N]; //~ printing
    }
    cout << endl;
    return 0;
}
//~ duplicate: The duplicate test declares a new variable answer, so the real flag is never cleared.
//~ printing: sum - i becomes negative when the spins add up to less than N - 1, and so does the index that is printed.
//~ false: reading sizing turning storing clash unset
//~ varies
