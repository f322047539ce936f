#include <iostream>
#include <vector>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;

	vector<char> wheel(N, '?');
	int place = 0;
	bool isOk = true;

	for (int i = 0; i < K; i++) {
		int S;
		char letter;
		cin >> S >> letter;
		place = (place + S) % N;

		if (wheel[place] == '?') { //~ duplicate
			wheel.insert(wheel.begin() + place, letter); //~ storing duplicate
		}
		else if (wheel[place] == letter) {
			// 그대로
		}
		else {
			isOk = false;
		}
	}

	if (isOk) {
		for (int i = 0; i < N; i++) {
			cout << wheel[(place + N - i) % N];
		}
	}
	else cout << "!";
	cout << endl;
	return 0;
}
//~ storing: insert adds a new cell and shifts the later ones instead of filling the cell.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ false: reading sizing turning clash printing unset
