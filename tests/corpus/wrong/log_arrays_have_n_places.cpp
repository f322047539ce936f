#include <iostream>
#include <vector>
using namespace std;

bool isDup(vector<char>& arr) {
	for (int i = 0; i < arr.size(); i++) {
		for (int j = i + 1; j < arr.size(); j++) {
			if (arr[i] == arr[j]) { //~ duplicate
				return true;
			}
		}
	}
	return false;
}

int main() {
	int n, k;
	cin >> n >> k;

	vector<int> s(n); //~ reading
	vector<char> c(n); //~ reading
	vector<char> arr(n, '?');

	for (int i = 0; i < k; i++) {
		cin >> s.at(i) >> c.at(i);
	}

	int p = 0;
	bool state = true;
	for (int i = 0; i < k; i++) {
		p = (p + s[i]) % n;
		if (arr[p] != '?' && arr[p] != c[i]) {
			state = false;
		}
		arr[p] = c[i];
	}

	if (state == false || isDup(arr)) {
		cout << "!";
	}
	else {
		int printed = 0;
		while (printed < n) {
			cout << arr[p];
			p = (p == 0) ? n - 1 : p - 1;
			printed++;
		}
	}
	return 0;
}
//~ reading: The vectors for the log have n places instead of k, so it crashes when there are more spins than cells.
//~ duplicate: isDup does not skip question marks, so two unknown cells count as a repeated letter.
//~ false: turning storing clash printing unset
//~ varies
