#include <iostream>
#include <vector>
using namespace std;

int N, K;

void spin(int& pos, int s) {
	pos = (pos - s + N) % N; //~ turning
}

bool hasSame(const vector<char>& w) {
	for (int i = 0; i < N; i++) {
		if (w[i] == '?') continue;
		for (int j = i + 1; j < N; j++) {
			if (w[i] == w[j]) return true;
		}
	}
	return false;
}

int main() {
	cin >> N >> K;
	vector<char> w(N, '?');

	int pos = 0;
	int s;
	char c;

	for (int i = 0; i < K; i++) {
		cin >> s >> c;
		spin(pos, s);
		//cout << pos << " ";

		if (w[pos] == '?' || w[pos] == c) {
			w[pos] = c;
		}
		else {
			cout << "!";
			return 0;
		}
	}

	if (hasSame(w)) {
		cout << "!";
		return 0;
	}

	for (int i = pos; i < N; i++) cout << w[i];
	for (int i = 0; i < pos; i++) cout << w[i];
	return 0;
}
//~ turning: Adding N once is not enough when S is larger than pos + N, so the remainder and the index become negative.
//~ false: reading sizing storing clash duplicate printing unset
//~ varies
