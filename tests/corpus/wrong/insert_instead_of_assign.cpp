#include <iostream>
#include <vector>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;

	vector<char> vec(N, '?');
	int cur = 0;
	int debug = 0;

	for (int i = 0; i < K; i++) {
		int move;
		char ch;
		cin >> move >> ch;

		cur = cur - (move % N);
		if (cur < 0) cur += N;

		if (vec[cur] == ch) continue;

		if (vec[cur] == '?') {
			bool found = false;
			for (int j = 0; j < vec.size(); j++) {
				if (vec[j] == ch) found = true; //~ duplicate
				else found = false; //~ duplicate
			}
			if (found) {
				cout << "!" << '\n';
				return 0;
			}
			vec.insert(vec.begin() + cur, ch); //~ storing
		}
		else {
			cout << "!" << '\n';
			return 0;
		}
	}

	for (int i = 0; i < N; i++) {
		cout << vec[cur++];
		if (cur == N) cur = 0;
	}
	cout << '\n';
	return 0;
}
//~ storing: The letter is inserted as a new cell, which pushes the later cells along, and does not replace the question mark.
//~ duplicate: The else sets found back to false, so only the last cell decides.
//~ false: reading sizing turning clash unset
