#include <iostream>
#include <vector>
using namespace std;

// 같은 글자가 있는지
bool exist(vector<char>& v, char c) {
	for (int i = 0; i < v.size(); i++) {
		if (v[i] == c) return true;
		else return false; //~ duplicate
	}
	return false;
}

int main() {
	int n, k;
	cin >> n >> k;
	vector<char> v(n, '?');
	int idx = 0;

	for (int i = 0; i < k; i++) {
		int s;
		char c;
		cin >> s >> c;
		idx = (idx + s) % n;
		if (v[idx] == '?') {
			if (exist(v, c)) {
				cout << "!\n";
				return 0;
			}
			v[idx] = c;
		}
		else if (v[idx] != c) {
			cout << "!\n";
			return 0;
		}
	}

	for (int i = idx + n; i > idx; i--) {
		cout << v[i % n];
	}
	cout << "\n";
}
//~ duplicate: The search gives up after cell 0, so a letter in any other cell is not found.
//~ false: reading sizing turning storing clash printing unset
