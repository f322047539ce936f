#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
	int N, K;
	cin >> N >> K;
	cin.ignore();

	vector<char> bakwi(N, '?');
	int wichi = 0;
	string line;

	for (int i = 0; i < K; i++) {
		getline(cin, line);
		int S = line[0] - '0'; //~ reading
		char geulja = line[line.size() - 1];

		wichi = (wichi + S) % N;

		if (bakwi[wichi] != '?' && bakwi[wichi] != geulja) {
			cout << "!" << endl;
			return 0;
		}
		bakwi[wichi] = geulja;
	}

	for (char c = 'A'; c <= 'Z'; c++) {
		if (count(bakwi.begin(), bakwi.end(), c) > 1) {
			cout << "!" << endl;
			return 0;
		}
	}

	string result;
	int j = wichi;
	do {
		result.push_back(bakwi[j]);
		j--;
		if (j == -1) {
			j = N - 1;
		}
	} while (j != wichi);

	cout << result << endl;
	return 0;
}
//~ reading: S is taken from the first character of the line only, so a spin of 10 or more is misread.
//~ false: sizing turning storing clash duplicate printing unset
