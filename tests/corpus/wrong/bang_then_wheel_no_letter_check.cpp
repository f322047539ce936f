#include <iostream>
#include <vector>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;

	vector<char> vec(N, '?');
	vector<int> num(K);
	vector<char> alp(K);

	for (int i = 0; i < K; i++) {
		cin >> num[i] >> alp[i];
	}

	int index = 0;
	for (int i = 0; i < K; i++) {
		index = index + num[i];
		if (index >= N) {
			index = index % N;
		}

		if (vec[index] == '?') { //~ duplicate
			vec[index] = alp[i]; //~ duplicate
		}
		else if (vec[index] == alp[i]) {
			continue;
		}
		else {
			cout << "!"; //~ printing
			break; //~ printing
		}
	}

	for (int i = 0; i < N; i++) {
	}

	for (int i = index; i >= 0; i--) {
		cout << vec[i];
	}
	for (int i = N - 1; i > index; i--) {
		cout << vec[i];
	}

	return 0;
}
//~ printing: After printing ! it only leaves the loop, and prints the wheel as well.
//~ duplicate: Nothing checks whether the letter is already in another cell.
//~ false: reading sizing turning storing unset
