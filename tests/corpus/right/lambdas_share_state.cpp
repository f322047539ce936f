#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<char> circle(n, '?');
    int here = 0;
    int step;
    char alpha;

    auto next = [&]() { cin >> step >> alpha; };
    auto spin = [&]() { here = (here + step) % n; };
    auto fits = [&]() {
        for (int i = 0; i < n; i++) {
            if (i == here) {
                if (circle[i] != '?' && circle[i] != alpha) return false;
            } else if (circle[i] == alpha) {
                return false;
            }
        }
        return true;
    };

    for (int t = 0; t < k; t++) {
        next();
        spin();
        if (!fits()) {
            cout << "!\n";
            return 0;
        }
        circle[here] = alpha;
    }

    for (int i = 0; i < n; i++)
        cout << circle[(here - i + n) % n];
    cout << "\n";
}
//~ right: reading, turning and checking in lambdas that capture by reference
