#include <iostream>
using namespace std;

int main() {
	int n, k;
	char list[100] = {};
	int num = 0;
	char ch = 0;
	int pos = 0;
	int test = 0;

	cin >> n >> k;
	for (int i = 0; i < n; i++) {
		list[i] = '?';
	}

	for (int i = 1; i < k; i++) { //~ reading
		cin >> num >> ch;
		pos = (pos + num) % n;

		if (list[pos] == '?') { //~ duplicate clash
			list[pos] = ch; //~ duplicate
		}
		else { //~ clash
			cout << "!" << endl;
			return 0;
		}
	}

	for (int i = 0; i < n; i++) {
	}

	for (int i = n - 1; i >= 0; i--) { //~ printing
		cout << list[i]; //~ printing
	}
	cout << endl;
	return 0;
}
//~ reading: The loop plays only K-1 spins.
//~ clash: Any filled cell is rejected, even when it holds the same letter.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ printing: It prints from the last cell of the array instead of from the pointer.
//~ false: sizing turning storing unset
