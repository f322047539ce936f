#include <iostream>
#include <vector>
using namespace std;

bool twice(vector<char>& v) {
	int abc[26] = {};
	for (char c : v) {
		if (c == '?') continue;
		abc[c - 'A']++;
		if (abc[c - 'A'] == 2) return true;
	}
	return false;
}

int main() {
	int N, K, S;
	char ch;
	cin >> N >> K;

	vector<char> v(N, '?');
	int loc = 0;
	bool isRight = true;

	while (K--) {
		cin >> S >> ch;
		loc = (loc + S) % N;

		if (v[loc] == '?' || v[loc] == ch) {
			v[loc] = ch;
			isRight = true; //~ clash
		}
		else {
			isRight = false; //~ clash
		}
	}

	for (int i = 0; i < N; i++) {
		//cout << v[i] << ' ';
	}

	if (!isRight || twice(v)) {
		cout << '!';
	}
	else {
		for (int i = loc + N; i > loc; i--) {
			cout << v[i % N];
		}
	}
	return 0;
}
//~ clash: A later good spin sets the flag back to true, so a clash is forgotten unless it is on the last spin.
//~ false: reading sizing turning storing duplicate printing unset
