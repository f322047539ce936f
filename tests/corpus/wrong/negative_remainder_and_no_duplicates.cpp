#include <iostream>
#include <vector>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> v(n, '?');
	int idx = 0;
	int cnt = 0;
	for (int i = 0; i < k; i++) {
		int s;
		char c;
		cin >> s >> c;
		idx = (idx - s) % n;  //~ turning
		if (v.at(idx) == '?') {  //~ duplicate
			v.at(idx) = c;  //~ duplicate
			cnt++;
		}
		else if (v.at(idx) != c) {
			cout << "!";
			return 0;
		}
	}
	for (int i = idx; i < n; i++) cout << v[i];
	for (int i = 0; i < idx; i++) cout << v[i];

	return 0;
}
//~ turning: The remainder can be negative.
//~ duplicate: One letter may be in two cells.
//~ false: reading sizing storing clash printing unset
//~ varies
