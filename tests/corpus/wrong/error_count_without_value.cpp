#include <iostream>
#include <vector>
using namespace std;

struct Spin {
	int cnt;
	char ch;
};

int main() {
	int n, k;
	cin >> n >> k;

	vector<Spin> memo(k);
	for (auto& m : memo) {
		cin >> m.cnt >> m.ch;
	}

	vector<char> pan(n, '?');
	vector<int> place(26, -1);
	int cur = 0;
	int miss; //~ unset

	for (int i = 0; i < k; i++) {
		cur = (cur + memo[i].cnt) % n;
		int a = memo[i].ch - 'A';

		if (pan[cur] != '?' && pan[cur] != memo[i].ch) {
			miss++;
			break;
		}
		if (place[a] != -1 && place[a] != cur) {
			miss++;
			break;
		}
		pan[cur] = memo[i].ch;
		place[a] = cur;
	}

	if (miss == 0) { //~ unset
		for (int i = 0; i < n; i++) {
			cout << pan[(cur - i + n) % n];
		}
	}
	else {
		cout << "!";
	}
	cout << endl;
	return 0;
}
//~ unset: The counter miss is never set to 0, so the verdict depends on whatever was in memory.
//~ false: reading sizing turning storing clash duplicate
//~ varies
