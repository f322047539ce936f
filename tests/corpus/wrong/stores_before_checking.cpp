#include <iostream>
#include <vector>
#include <map>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> wheel(n, '?');
	map<char, int> where;
	int now = 0;
	bool fail = false;
	for (int i = 1; i <= k; i++) {
		int s;
		char c;
		cin >> s >> c;
		now = (now + s) % n;
		wheel[now] = c;  //~ clash
		if (wheel[now] != '?' && wheel[now] != c)  //~ clash
			fail = true;
		if (where.count(c) && where[c] != now)
			fail = true;
		where[c] = now;
	}
	if (fail) {
		cout << "!";
		return 0;
	}
	for (int i = 0; i < n; i++)
		cout << wheel[(now + n - i) % n];

	return 0;
}
//~ clash: The cell is overwritten before it is checked.
//~ false: reading sizing turning duplicate printing unset
