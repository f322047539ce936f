#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> w(n); //~ sizing
	int here = 0;
	bool exist = true;

	while (k--) {
		int s;
		char ch;
		cin >> s >> ch;

		here = (here + s) % n;
		cout << "here: " << here << endl; //~ printing

		if (w[here] == 0) {
			for (int i = 0; i < n; i++) {
				if (w[i] == ch) {
					exist = false;
				}
			}
			w[here] = ch;
		}
		else if (w[here] != ch) {
			exist = false;
		}
	}

	if (!exist) {
		cout << "!" << endl;
		return 0;
	}

	reverse(w.begin(), w.end());
	here = n - 1 - here;

	for (int i = 0; i < n; i++) {
		cout << w[(here + i) % n]; //~ printing
	}
	cout << endl;
	return 0;
}
//~ printing: A debug line with the position is printed on every spin.
//~ printing: Unknown cells still hold NUL and are printed as they are, not as question marks.
//~ false: reading turning storing clash duplicate unset
