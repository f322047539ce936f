#include <iostream>
using namespace std;

char arr[25] = { '?' }; //~ sizing
bool check[26] = { false };

int main() {
	int n, k, s;
	char c;
	int pos = 0;
	cin >> n >> k;

	while (k--) {
		cin >> s >> c;
		while (s--) {
			pos--;
			if (pos == -1) pos = n - 1;
		}

		if (arr[pos] >= 'A' && arr[pos] <= 'Z') {
			if (arr[pos] != c) {
				cout << "!" << "\n";
				return 0;
			}
		}
		else {
			if (check[c - 65]) {
				cout << "!" << "\n";
				return 0;
			}
			check[c - 65] = true;
			arr[pos] = c;
		}
	}

	for (int i = 0; i < n; i++) {
		cout << arr[(pos + i) % n]; //~ sizing printing
	}
	cout << "\n";
	return 0;
}
//~ sizing: The initialiser puts a question mark in the first cell only, so other unknown cells are printed as NUL.
//~ false: reading turning storing clash duplicate unset
