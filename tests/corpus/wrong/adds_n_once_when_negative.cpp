#include <iostream>
#include <vector>
using namespace std;

int main(void) {
	int n, k;
	cin >> n >> k;

	vector<char> circle(n, '?');
	vector<bool> seen(26, false);
	int arrow = 0;

	for (int t = 0; t < k; t++) {
		int step;
		char c;
		cin >> step >> c;

		arrow -= step; //~ turning
		if (arrow < 0) //~ turning
			arrow += n; //~ turning

		if (circle.at(arrow) == c)
			continue;
		if (circle.at(arrow) != '?' || seen[c - 'A']) {
			cout << '!' << endl;
			return 0;
		}
		circle.at(arrow) = c;
		seen[c - 'A'] = true;
	}

	for (int i = arrow; i < n; i++)
		cout << circle[i];
	for (int i = 0; i < arrow; i++)
		cout << circle[i];
	cout << endl;
	return 0;
}
//~ turning: N is added only once, so after a spin of more than a full turn the position can stay negative.
//~ false: reading sizing storing clash duplicate printing unset
//~ varies
