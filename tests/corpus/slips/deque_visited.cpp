#include <iostream>
#include <deque>
using namespace std;

deque<char> dq;
bool visited[26];

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	cout.tie(NULL);

	int n, k;
	cin >> n >> k;
	for (int i = 0; i < n; i++) dq.push_back('?');

	while (k--) {
		int s;
		char c;
		cin >> s >> c;

		while (s--) {
			dq.push_front(dq.back());
			dq.pop_back();
		}

		if (dq.front() == c) continue;
		if (dq.front() != '?' || visited[c - 'A']) {
			cout << "!" << "\n";
			return 0;
		}
		dq.pop_front();
		dq.push_front(c);
		visited[c - 'A'] = true;
	}

	while (!dq.empty()) {
		cout << dq.front();
		dq.pop_front();
	}
	return 0;
}
//~ right
