#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

// 시계 방향으로 s칸
void turnWheel(vector<char> wheel, int s) { //~ turning
	for (int i = 0; i < s; i++) {
		char last = wheel.back();
		wheel.pop_back();
		wheel.insert(wheel.begin(), last);
	}
}

void printWheel(vector<char> wheel) {
	for (int i = 0; i < wheel.size(); i++) {
		cout << wheel[i];
	}
	cout << "\n";
}

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> wheel(n, '?');

	for (int i = 0; i < k; i++) {
		int s;
		char c;
		cin >> s >> c;

		turnWheel(wheel, s); //~ turning
		// printWheel(wheel);

		if (wheel[0] == c) {
			continue;
		}
		if (wheel[0] != '?') {
			cout << "!\n";
			return 0;
		}
		if (find(wheel.begin(), wheel.end(), c) != wheel.end()) {
			cout << "!\n";
			return 0;
		}
		wheel[0] = c;
	}

	printWheel(wheel);
	return 0;
}
//~ turning: turnWheel takes the vector by value and rotates a copy, so the real wheel never turns.
//~ false: reading sizing storing clash duplicate printing unset
