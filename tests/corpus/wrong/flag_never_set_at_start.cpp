#include <iostream>
#include <vector>
#include <set>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> a(n, '?');
	set<char> letters;
	bool possible;  //~ unset
	int pos = 0;
	while (k--) {
		int s;
		char c;
		cin >> s >> c;
		pos = (pos + s) % n;
		if (a[pos] == '?' && letters.count(c) == 0) {
			a[pos] = c;
			letters.insert(c);
		} else if (a[pos] != c) {
			possible = false;
		}
	}
	if (possible) {  //~ unset
		for (int i = n; i > 0; i--)
			cout << a[(pos + i) % n];
	} else {
		cout << '!';
	}

	return 0;
}
//~ unset: The flag is never set to true.
//~ false: reading sizing turning storing clash duplicate printing
//~ varies
