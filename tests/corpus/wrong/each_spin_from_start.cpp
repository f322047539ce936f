#include <iostream>
#include <map>
using namespace std;

int main()
{
	int cells, spins;
	cin >> cells >> spins;

	map<int, char> letterAt;
	map<char, int> placeOf;
	int start = 0;
	int stop = 0;
	bool ok = true;

	for (int i = 1; i <= spins; i++)
	{
		int change;
		char letter;
		cin >> change >> letter;
		stop = (start + change) % cells; //~ turning

		if (letterAt.count(stop) && letterAt[stop] != letter)
			ok = false;
		if (placeOf.count(letter) && placeOf[letter] != stop)
			ok = false;
		letterAt[stop] = letter;
		placeOf[letter] = stop;
	}

	if (!ok)
	{
		cout << "!" << endl;
		return 0;
	}
	for (int i = 0; i < cells; i++)
	{
		int key = (stop - i + cells) % cells;
		if (letterAt.count(key)) cout << letterAt[key];
		else cout << '?';
	}
	cout << endl;
}
//~ turning: Every spin is counted from cell 0 instead of from where the last spin stopped.
//~ false: reading sizing storing clash duplicate printing unset
