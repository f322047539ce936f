#include <iostream>
#include <vector>
using namespace std;

bool isUsed(vector<char>& wheel, char c) {
	for (int i = 0; i < wheel.size(); i++) {
		if (wheel[i] == c) //~ clash duplicate
			return true;
	}
	return false;
}

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> wheel(n, '?');
	int idx = 0;
	int tmp = 0;

	while (k--) {
		int s;
		char c;
		cin >> s >> c;

		idx = (idx - s + n) % n; //~ turning
		tmp = idx;

		if (isUsed(wheel, c)) { //~ clash duplicate
			cout << "!";
			return 0;
		}
		if (wheel.at(idx) != '?' && wheel.at(idx) != c) {
			cout << "!";
			return 0;
		}
		wheel.at(idx) = c;
	}

	for (int i = idx; i < idx + n; i++) {
		cout << wheel.at(i % n);
	}

	return 0;
}
//~ turning: Adding N once is not enough when S is large, and the remainder comes out negative.
//~ clash: The search for the letter includes the current cell, so a revisit is rejected.
//~ false: reading sizing storing printing unset
//~ varies
