#include <iostream>
#include <vector>
using namespace std;

vector<char> wheel;
bool visited[26];

void init(int n) {
	wheel.resize(n);
	for (int i = 0; i < n; i++) {
		wheel[i] = '?';
	}
}

int main() {
	int n, k;
	cin >> n >> k;
	init(n);

	int point = 0;
	int s = 0;
	char c = 'A';

	for (int i = 0; i < n; i++) { //~ reading
		cin >> s >> c;
		point = (point + s) % n;

		if (wheel[point] == c) continue;

		if (wheel[point] != '?' && visited[c - 'A']) { //~ clash duplicate
			cout << "!" << "\n";
			return 0;
		}

		wheel[point] = c;
		visited[c - 'A'] = true;
	}

	for (int i = 0; i < n; i++) {
		int t = point - i;
		if (t < 0) t += n;
		cout << wheel[t];
	}
	cout << "\n";

	return 0;
}
//~ reading: The loop plays n spins instead of k.
//~ clash: The two rules are joined with &&, so a clash alone or a duplicate alone is accepted.
//~ false: sizing turning storing printing unset
