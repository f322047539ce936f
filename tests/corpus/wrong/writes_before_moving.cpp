#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int n, k;
vector<char> pan;

int main()
{
	cin >> n >> k;
	pan.resize(n, '?');

	int now = 0;
	for (int i = 0; i < k; i++)
	{
		int cnt;
		char ch;
		cin >> cnt >> ch;

		if (pan[now] != ch)
		{
			if (pan[now] != '?' || find(pan.begin(), pan.end(), ch) != pan.end())
			{
				cout << "!" << endl;
				return 0;
			}
			pan[now] = ch; //~ storing turning
		}
		now = (now + cnt) % n; //~ turning storing
	}

	for (int i = 0; i < n; i++)
	{
		cout << pan[(now - i + n) % n] << " "; //~ printing
	}
	cout << endl;
	return 0;
}
//~ turning storing: The letter is checked and stored before the wheel is turned instead of after.
//~ printing: A space is printed after each cell.
//~ false: reading sizing unset
