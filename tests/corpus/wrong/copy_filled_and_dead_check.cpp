#include <iostream>
#include <vector>
using namespace std;

int main() {
	int n, k;
	cin >> n >> k;

	vector<char> wheel(n);
	vector<bool> visit(26);
	int cursor = 0;
	bool fail = false;

	for (int i = 0; i < k; i++) {
		int num;
		char alp;
		cin >> num >> alp;

		cursor = (cursor + n * 100 - num) % n;

		if (wheel[cursor] == 0) {
			if (visit[alp - 'A']) {
				fail = true;
			}
			wheel[cursor] = alp;
			visit[alp - 'A'] == true; //~ duplicate
		}
		else if (wheel[cursor] != alp) {
			fail = true;
		}
	}

	// 빈 칸은 ?로
	for (auto c : wheel) { //~ printing
		if (c == 0) c = '?'; //~ printing
	}

	if (fail) {
		cout << "!\n";
	}
	else {
		for (int i = 0; i < n; i++) {
			cout << wheel[(cursor + i) % n]; //~ printing
		}
		cout << "\n";
	}
	return 0;
}
//~ duplicate: The letter is compared with true and not marked, so the check for a used letter never fires.
//~ printing: The loop that puts in question marks changes copies, so unknown cells are printed as NUL.
//~ false: reading turning storing clash unset
