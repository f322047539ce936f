#include <iostream>
#include <vector>
#include <string>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;
	vector<string> v;
	vector<bool> visited(n, false);
	for (int i = 0; i < n; i++) {
		v.push_back("?");
	}

	int index = 0;
	int last = 0;
	for (int i = 0; i < k; i++) {
		int s;
		string c;
		cin >> s >> c;
		index = (index + s) % n;
		if (visited[index]) { //~ clash
			cout << "!";
			return 0;
		}
		visited[index] = true;
		v[index] = c; //~ duplicate
		last = index;
	}

	for (int i = last; i >= 0; i--) {
		cout << v[i];
	}
	for (int i = n - 1; i > last; i--) {
		cout << v[i];
	}
	return 0;
}
//~ clash: A revisit with the same letter is rejected.
//~ duplicate: Nothing rejects one letter in two cells.
//~ false: reading sizing turning storing printing unset
