#include <iostream>
#include <vector>
using namespace std;

void rotateOne(vector<char>& v)
{
	int n = v.size();
	char temp = v[n - 1];
	for (int i = 1; i < n; i++) //~ turning
	{
		v[i] = v[i - 1]; //~ turning
	}
	v[0] = temp;
}

int main()
{
	int n, k;
	cin >> n >> k;
	vector<char> v(n, '?');

	while (k--)
	{
		int s;
		char c;
		cin >> s >> c;

		for (int i = 0; i < s; i++)
			rotateOne(v);

		if (v[0] != '?' && v[0] != c) //~ duplicate
		{
			cout << "!" << endl;
			return 0;
		}
		v[0] = c; //~ duplicate
	}

	for (int i = 0; i < n; i++)
	{
		cout << v[i] << " "; //~ printing
	}
	cout << endl;

	return 0;
}
//~ turning: The cells are shifted from the front, so the first cell is copied over all the others.
//~ duplicate: There is no check for one letter in two cells.
//~ printing: A space is printed after every letter.
//~ false: reading sizing storing clash unset
