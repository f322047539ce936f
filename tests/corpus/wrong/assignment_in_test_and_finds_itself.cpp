#include <iostream>
#include <vector>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;

	vector<char> w(N, '?');
	int p = 0;
	int err = 0;
	while (K--) {
		int step;
		char alpha;
		cin >> step >> alpha;
		p = (p + step) % N;
		if (w[p] = '?') {  //~ clash
			w[p] = alpha;
		} else if (w[p] != alpha) {
			err = 1;
		}
	}
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < N; j++) {  //~ duplicate
			if (w[i] != '?' && w[i] == w[j]) err = 1;  //~ duplicate
		}
	}
	if (err) {
		cout << "!";
		return 0;
	}
	for (int i = 0; i < N; i++)
		cout << w[(p - i + N) % N];

	return 0;
}
//~ clash: The test assigns to the cell instead of comparing it.
//~ duplicate: Each letter is compared with itself.
//~ shows: assignment-in-condition
//~ false: reading sizing turning printing unset
