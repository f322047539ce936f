#include <iostream>
using namespace std;

char board[26] = { '?' }; //~ sizing
int cnt[26];

int main(void) {
	int n, k, s;
	char ch;
	int idx = 0;
	int debug = 0;
	cin >> n >> k;

	for (int i = 0; i < k; i++) {
		cin >> s >> ch;
		idx = (idx + s) % n;
		debug += s;
		if (board[idx] >= 'A' && board[idx] <= 'Z') {
			if (board[idx] != ch) {
				cout << "!" << endl;
				return 0;
			}
		}
		else {
			board[idx] = ch;
			cnt[ch - 'A']++;
		}
	}
	for (int i = 0; i < 26; i++) {
		if (cnt[i] > 1) {
			cout << "!" << endl;
			return 0;
		}
	}
	for (int i = idx; i >= 0; i--) cout << board[i];
	for (int i = n - 1; i > idx; i--) cout << board[i];
	cout << endl;
	return 0;
}
//~ sizing: Only the first cell starts as a question mark, so other unknown cells print as zero bytes.
//~ false: reading turning storing clash duplicate unset
