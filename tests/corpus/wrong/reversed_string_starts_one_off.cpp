#include <bits/stdc++.h>
using namespace std;

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	int n, k;
	cin >> n >> k;

	string w(n, '?');
	int p = 0;
	while (k--) {
		int s;
		char c;
		cin >> s >> c;
		p += s;
		p %= n;
		size_t f = w.find(c);
		if (f != string::npos && (int)f != p) {
			cout << "!";
			return 0;
		}
		if (w[p] != '?' && w[p] != c) {
			cout << "!";
			return 0;
		}
		w[p] = c;
	}
	string res = w.substr(p) + w.substr(0, p);  //~ printing
	reverse(res.begin(), res.end());  //~ printing
	cout << res;

	return 0;
}
//~ printing: Reversing puts the arrow's cell last.
//~ false: reading sizing turning storing clash duplicate unset
