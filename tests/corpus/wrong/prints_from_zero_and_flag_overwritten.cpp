#include <iostream>
#include <vector>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;

	vector<char> w(N, '?');
	int arrow = 0;
	bool good = true;
	while (K--) {
		int step;
		char alpha;
		cin >> step >> alpha;
		arrow = (arrow + 100 * N - step) % N;
		if (w[arrow] == '?' || w[arrow] == alpha) {
			w[arrow] = alpha;
			good = true;  //~ clash
		} else {
			good = false;
		}
	}
	for (int i = 0; i < N; i++)
		for (int j = 0; j < i; j++)
			if (w[i] != '?' && w[i] == w[j]) good = false;
	if (!good) {
		cout << "!";
		return 0;
	}
	for (int i = 0; i < N; i++)  //~ printing
		cout << w[i];  //~ printing

	return 0;
}
//~ clash: A later good spin erases a clash.
//~ printing: The output starts at cell 0, not at the arrow.
//~ false: reading sizing turning storing duplicate unset
