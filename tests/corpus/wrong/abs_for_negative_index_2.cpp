#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

int main(void) {
	int size, times;
	cin >> size >> times;

	vector<char> pan(size, '?');
	vector<int> place(26, -1);
	int idx = 0;
	int test = 0;

	for (int i = 0; i < times; i++) {
		int move;
		char word;
		cin >> move >> word;

		// 시계방향으로 돌면 화살표는 왼쪽으로
		idx = idx - move; //~ turning
		if (idx < 0) {
			idx = abs(idx) % size; //~ turning
		}
		test++;

		int a = word - 'A';
		if (place[a] != -1 && place[a] != idx) {
			cout << "!";
			return 0;
		}
		if (pan[idx] != '?' && pan[idx] != word) {
			cout << "!";
			return 0;
		}
		pan[idx] = word;
		place[a] = idx;
	}

	for (int i = idx; i < size; i++) {
		cout << pan[i];
	}
	for (int i = 0; i < idx; i++) {
		cout << pan[i];
	}
	return 0;
}
//~ turning: A negative position is mirrored with abs and not wrapped round the wheel.
//~ false: reading sizing storing clash duplicate printing unset
