#include <iostream>
using namespace std;

char a[27];

int main() {
	int n, k;
	cin >> n >> k;
	for (int i = 1; i <= n; i++) {
		a[i] = '?';
	}

	int p = 1;
	int res = 1;
	for (int i = 1; i <= k; i++) {
		int x;
		char y;
		cin >> x >> y;
		p = p + x;
		if (p > n) p = p % n; //~ turning

		if (a[p] == '?') { //~ duplicate
			a[p] = y; //~ duplicate
		}
		else if (a[p] == y) {
			continue;
		}
		else {
			res = 0;
		}
	}

	if (res == 0) { //~ duplicate
		cout << "!";
	}
	else {
		for (int i = 1; i <= n; i++) {
			cout << a[p];
			p--;
			if (p == 0) p = n;
		}
	}
}
//~ turning: The cells run from 1 to N, but the remainder can be zero.
//~ duplicate: Nothing rejects one letter in two cells.
//~ shows: large-spin
//~ false: reading storing clash printing unset
//~ varies
