#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;
	cin.ignore(100, '\n');

	vector<char> arr(n, '?');
	int point = 0;
	string line;

	for (int i = 0; i < k; i++) {
		getline(cin, line);
		int num = line[0] - '0'; //~ reading
		char moonja = line[2]; //~ reading
		// cout << num << "," << moonja << "\n";

		point = (point + num) % n;

		if (arr[point] == moonja) {
			continue;
		}
		if (arr[point] != '?') {
			cout << "!";
			return 0;
		}
		if (find(arr.begin(), arr.end(), moonja) != arr.end()) {
			cout << "!";
			return 0;
		}
		arr[point] = moonja;
	}

	string res;
	for (int i = 1; i <= n; i++) {
		res.push_back(arr[(point + i) % n]);
	}
	reverse(res.begin(), res.end());
	cout << res;

	return 0;
}
//~ reading: Each line is cut at fixed places as if S always had one digit.
//~ false: sizing turning storing clash duplicate printing unset
