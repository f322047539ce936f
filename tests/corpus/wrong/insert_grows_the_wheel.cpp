#include <iostream>
#include <vector>

using namespace std;

void output(const vector<char>& v, int from, int n)
{
	for (int i = 0; i < n; i++)
	{
		cout << v[(from + i) % n]; //~ printing
	}
}

int main()
{
	int n, k;
	cin >> n >> k;

	vector<char> v(n, '?');
	int it = 0;
	int debug = 0;

	while (k--)
	{
		int s;
		char c;
		cin >> s >> c;

		it = (it + s) % n; //~ turning

		if (v[it] == '?') //~ duplicate
		{
			v.insert(v.begin() + it, c); //~ storing duplicate
			debug++;
		}
		else if (v[it] != c)
		{
			cout << "!"; //~ printing
		}
	}

	output(v, it, n); //~ printing

	return 0;
}
//~ storing: insert adds a new cell and pushes the later ones along instead of overwriting the empty cell.
//~ printing: After printing ! it plays on and prints the wheel too.
//~ printing: It moves forward and prints forward, so the wheel is read the wrong way round.
//~ duplicate: It does not check for a letter that is already on the wheel.
//~ false: reading sizing unset
