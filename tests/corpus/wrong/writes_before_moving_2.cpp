#include <iostream>
#include <cstring>
using namespace std;

char wheel[30];
int n, k;

bool put(int where, char c) {
	for (int i = 0; i < n; i++) {
		if (i == where) {
			if (wheel[i] != '?' && wheel[i] != c) return false;
		}
		else {
			if (wheel[i] == c) return false;
		}
	}
	wheel[where] = c;
	return true;
}

int main() {
	cin >> n >> k;
	memset(wheel, '?', sizeof(wheel));

	int pos = 0;
	int last = 0;
	for (int t = 0; t < k; t++) {
		int s;
		char c;
		cin >> s >> c;

		if (put(pos, c) == false) { //~ turning storing
			cout << "!";
			return 0;
		}
		last = pos;
		pos = (pos + s) % n; //~ turning storing
	}

	for (int i = 0; i < n; i++) {
		int t = last - i;
		if (t < 0) t += n;
		cout << wheel[t];
	}
	cout << endl;
	return 0;
}
//~ turning: The wheel is moved after the letter is written, so each letter lands where the previous spin stopped.
//~ false: reading sizing clash duplicate unset
