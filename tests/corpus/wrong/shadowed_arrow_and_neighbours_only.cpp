#include <iostream>
#include <vector>
using namespace std;

int arrow = 0;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> w(n, '?');
	int total = 0;
	while (k--) {
		int s;
		char c;
		cin >> s >> c;
		total += s;
		int arrow = total % n;  //~ turning
		if (w[arrow] != '?' && w[arrow] != c) {
			cout << "!";
			return 0;
		}
		w[arrow] = c;
	}
	for (int i = 1; i < n; i++) {  //~ duplicate
		if (w[i] != '?' && w[i] == w[i - 1]) {  //~ duplicate
			cout << "!";
			return 0;
		}
	}
	for (int i = 0; i < n; i++)
		cout << w[(arrow - i + n) % n];

	return 0;
}
//~ turning: A new local arrow hides the one used for printing.
//~ duplicate: Only neighbouring cells are compared.
//~ false: reading sizing storing clash unset
