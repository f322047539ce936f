#include <bits/stdc++.h>
using namespace std;

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	int n, k;
	cin >> n >> k;

	deque<char> w(n, '?');
	bool ok = true;
	while (k--) {
		int s;
		char c;
		cin >> s >> c;
		s %= n;
		if (s == 0) continue;  //~ turning
		rotate(w.rbegin(), w.rbegin() + s, w.rend());
		if (w[0] != '?' && w[0] != c) ok = false;
		w[0] = c;
		if (count(w.begin(), w.end(), c) > 1) ok = false;
	}
	if (ok) {
		for (auto ch : w) cout << ch;
	} else {
		cout << "!";
	}

	return 0;
}
//~ turning: A spin of whole laps is skipped with its letter.
//~ false: reading sizing printing unset
