#include <iostream>
#include <vector>
using namespace std;

int N, K;
int place[26]; // 0이면 아직 안 나옴

int main() {
	cin >> N >> K;
	vector<char> v(N + 1);
	for (int i = 1; i <= N; i++) v[i] = '?';

	int now = 1;
	for (int i = 1; i <= K; i++) {
		int S; char C;
		cin >> S >> C;

		for (int j = 1; j <= S; j++) {
			now--;
			if (now == 0) now = N;
		}

		if (place[C - 'A'] != 0 && place[C - 'A'] != now) {
			cout << "!";
			return 0;
		}
		if (v[now] != '?' && v[now] != C) {
			cout << "!";
			return 0;
		}
		v[now] = C;
		place[C - 'A'] = now;
	}

	for (int i = 1; i <= N; i++) {
		cout << v[now];
		now = now % N + 1;
	}
}
//~ right: cells counted from 1, one step at a time, table of places
