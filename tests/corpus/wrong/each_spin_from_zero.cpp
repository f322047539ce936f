#include <iostream>
#include <vector>
using namespace std;

int main() {
	int kan, round;
	cin >> kan >> round;

	vector<char> result(kan, '?');
	int spot = 0;
	bool no = false;

	for (int r = 0; r < round; r++) {
		int s;
		char text;
		cin >> s >> text;

		spot = s % kan; //~ turning

		if (result[spot] == '?') {
			result[spot] = text;
		}
		else {
			if (result[spot] != text) no = true;
		}
	}

	for (int a = 0; a < kan; a++) {
		for (int b = 0; b < kan; b++) {
			if (a == b) continue;
			if (result[a] == result[b]) { //~ duplicate
				no = true;
			}
		}
	}

	if (no) {
		cout << "!";
	}
	else {
		for (int a = 0; a < kan; a++) {
			int b = spot - a;
			if (b < 0) b = b + kan;
			cout << result[b];
		}
	}
	return 0;
}
//~ turning: The position is taken from S alone, as if every spin started at cell 0.
//~ duplicate: Two unknown cells are taken for a repeated letter.
//~ false: reading sizing storing clash printing unset
