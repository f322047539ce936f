#include <iostream>
#include <string>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;

	string wheel = "";
	for (int i = 0; i < N; i++) wheel += "?";
	int p = 0;
	while (K--) {
		int step;
		char alpha;
		cin >> step >> alpha;
		p = (p - step % N + N) % N;
		if (wheel[p] == '?') {
			if (wheel.find(alpha)) {  //~ duplicate
				cout << "!";
				return 0;
			}
			wheel[p] = alpha;
		} else if (wheel[p] != alpha) {
			cout << "!";
			return 0;
		}
	}
	cout << wheel.substr(p) << endl;  //~ printing

	return 0;
}
//~ duplicate: The result of find is used as a yes or no.
//~ printing: The cells before the arrow are left out.
//~ false: reading sizing turning storing clash unset
