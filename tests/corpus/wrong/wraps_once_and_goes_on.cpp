#include <iostream>
using namespace std;

char arr[10101];

int main() {
	int n, k;
	cin >> n >> k;

	for (int i = 0; i < 10101; i++) arr[i] = '?';

	int idx = 0;
	for (int i = 0; i < k; i++) {
		int a;
		char b;
		cin >> a >> b;

		idx += a; //~ turning
		if (idx >= n) { //~ turning
			idx -= n; //~ turning
		}

		if (arr[idx] != '?' && arr[idx] != b) {
			cout << "!"; //~ printing
			break; //~ printing
		}
		arr[idx] = b;
	}

	int same = 0;
	for (int i = 0; i < n - 1; i++) {
		for (int j = i + 1; j < n; j++) {
			if (arr[i] != '?' && arr[i] == arr[j]) same++;
		}
	}

	if (same > 0) {
		cout << "!";
		return 0;
	}

	for (int i = 0; i < n; i++) {
		cout << arr[idx];
		if (idx == 0) idx = n - 1;
		else idx--;
	}
	return 0;
}
//~ turning: N is taken off only once, so a spin of more than one round leaves the position outside the wheel.
//~ printing: After printing ! for a clash it only breaks out of the loop and prints more.
//~ shows: large-spin
//~ false: reading storing clash duplicate unset
