#include <iostream>
#include <vector>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> wheel(n, '?');
	int at = 0;
	bool ok = true;
	while (k--) {
		int s;
		char c;
		cin >> s >> c;
		at = (at + s) % n;
		if (wheel[at] != '?' && wheel[at] != c) {  //~ duplicate
			ok = false;
		}
		wheel[at] = c;  //~ duplicate
	}
	if (!ok) {  //~ duplicate
		cout << "!";
		return 0;
	}
	for (int i = 0; i < n; i++) {
		cout << wheel[(at - i + n) % n];
	}

	return 0;
}
//~ duplicate: One letter may be in two cells.
//~ false: reading sizing turning storing clash printing unset
