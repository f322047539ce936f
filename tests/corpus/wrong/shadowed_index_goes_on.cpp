#include <iostream>
#include <vector>
using namespace std;

int main() {
    int N, K;
    cin >> N >> K;
    vector<char> wheel(N, '?');
    vector<int> S(K);
    vector<char> C(K);

    for (int i = 0; i < K; i++) {
        cin >> S[i] >> C[i];
    }

    int sum = 0;
    int idx = 0;
    for (int i = 0; i < K; i++) {
        sum += S[i];
        int idx = sum % N; //~ turning printing

        if (wheel[idx] == '?' || wheel[idx] == C[i]) { //~ duplicate
            wheel[idx] = C[i]; //~ duplicate
        }
        else {
            cout << "!" << endl; //~ printing
            break; //~ printing
        }
    }

    for (int i = 0; i < N; i++) {
        //cout << i << endl;
    }
    for (int i = 0; i < N; i++) { //~ printing
        cout << wheel[(idx + N - i) % N]; //~ printing
    }
    cout << endl;
    return 0;
}
//~ printing: A second idx is declared in the loop, so printing starts from the outer one, which is still 0.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing: After ! the break only leaves the loop, and the wheel is printed too.
//~ false: reading sizing storing clash unset
