#include <iostream>
using namespace std;

char wheel[10100];
int used[26];

int main() {
	int N, K;
	cin >> N >> K;
	for (int i = 0; i < 10100; i++) wheel[i] = '?';

	int cur = 0;
	while (K--) {
		int S;
		char ch;
		cin >> S >> ch;

		cur += S; //~ turning
		if (cur >= N) cur -= N; //~ turning

		if (wheel[cur] != '?') { //~ clash
			cout << "!";
			return 0;
		}
		if (used[ch - 'A'] == 1) {
			cout << "!";
			return 0;
		}
		wheel[cur] = ch;
		used[ch - 'A'] = 1;
	}

	for (int i = 0; i < N; i++) {
		cout << wheel[cur];
		cur--;
		if (cur < 0) cur = N - 1;
	}
	return 0;
}
//~ turning: N is subtracted only once, so a long spin leaves the position beyond the wheel.
//~ clash: Any filled cell is rejected, even when it holds the same letter.
//~ shows: large-spin
//~ false: reading sizing storing printing unset
