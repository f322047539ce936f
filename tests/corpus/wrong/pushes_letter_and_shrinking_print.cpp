#include <iostream>
#include <deque>
using namespace std;

bool used[200];

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	int n, k;
	cin >> n >> k;

	deque<char> dq(n, '?');
	while (k--) {
		int s;
		char c;
		cin >> s >> c;
		for (int i = 0; i < s; i++) {
			dq.push_front(dq.back());
			dq.pop_back();
		}
		if (dq.front() == c) continue;
		if (dq.front() != '?' || used[c]) {
			cout << "!";
			return 0;
		}
		used[c] = true;
		dq.push_front(c);  //~ storing
	}
	for (int i = 0; i < dq.size(); i++) {  //~ printing
		cout << dq.front();
		dq.pop_front();  //~ printing
	}

	return 0;
}
//~ storing: The letter is added as a new cell.
//~ printing: The loop bound shrinks as cells are printed.
//~ false: reading sizing turning clash duplicate unset
