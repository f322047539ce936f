#include <iostream>
#include <vector>
using namespace std;

int main() {
	int n, k;
	int arrow, s; //~ unset
	char alphabet;
	bool flag = true;

	cin >> n >> k;
	vector<char> wheel(n, '?');

	for (int i = 0; i < k; i++) {
		cin >> s >> alphabet;
		arrow = (arrow + s) % n; //~ unset

		if (wheel[arrow] != '?' && wheel[arrow] != alphabet) { //~ duplicate
			flag = false;
			break;
		}
		else {
			wheel[arrow] = alphabet; //~ duplicate
		}
	}

	/*
	for (int i = 0; i < n; i++) {
		cout << i << " : " << wheel[i] << endl;
	}
	*/

	if (flag) {
		// 거꾸로 출력
		for (int i = n - 1; i >= 0; i--) { //~ printing
			cout << wheel[i]; //~ printing
		}
	}
	else {
		cout << '!';
	}

	return 0;
}
//~ unset: arrow is used in the first spin before it has a value.
//~ duplicate: It never looks for the letter in the other cells.
//~ printing: It prints from the last cell of the vector instead of from the cell under the pointer.
//~ false: reading sizing storing clash
//~ varies
