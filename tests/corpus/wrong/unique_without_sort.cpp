#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int N, K;

int main() {
    cin >> N >> K;
    vector<char> v(N, '?');
    int idx = 0;
    bool possible = true;

    for (int i = 0; i < K; i++) {
        int num;
        char alpha;
        cin >> num >> alpha;
        idx = ((idx - num) % N + N) % N;
        if (v[idx] == '?' || v[idx] == alpha) v[idx] = alpha;
        else possible = false;
    }

    vector<char> letters;
    for (char x : v) {
        if (x != '?') letters.push_back(x);
    }
    int before = letters.size();
    letters.erase(unique(letters.begin(), letters.end()), letters.end()); //~ duplicate
    int after = letters.size();
    // cout << before << " " << after << endl;
    if (before != after) possible = false;

    if (!possible) {
        cout << "!";
        return 0;
    }
    for (int i = 0; i < N; i++) {
        cout << v[(idx + i) % N];
    }
    return 0;
}
//~ duplicate: unique is used on unsorted letters, so equal letters with another letter between them are missed.
//~ false: reading sizing turning storing clash printing unset
