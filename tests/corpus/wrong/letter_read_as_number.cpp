#include <iostream>
#include <vector>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<int> w(n, '?');
	vector<int> at(256, -1);
	int p = 0;
	for (int i = 0; i < k; i++) {
		int s = 0, c = 0;  //~ reading
		cin >> s >> c;  //~ reading
		p = (p + s) % n;
		if (at[c] != -1 && at[c] != p) {
			cout << "!";
			return 0;
		}
		if (w[p] != '?' && w[p] != c) {
			cout << "!";
			return 0;
		}
		at[c] = p;
		w[p] = c;
	}
	for (int i = 0; i < n; i++)
		cout << (char)w[(p + n - i) % n];

	return 0;
}
//~ reading: The letter is read into an int.
//~ false: sizing turning storing clash duplicate printing unset
