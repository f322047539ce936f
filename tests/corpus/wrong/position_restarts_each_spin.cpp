#include <iostream>
#include <vector>
#include <string>
using namespace std;

int main()
{
	int kan, hoesu;
	cin >> kan >> hoesu;

	vector<string> wheel(kan, "?");
	int lastIdx = 0;
	bool error = false;

	for (int i = 0; i < hoesu; i++)
	{
		int s;
		string letter;
		cin >> s >> letter;

		int idx = s % kan; //~ turning

		if (wheel[idx] != "?" && wheel[idx] != letter)
		{
			error = true;
		}
		for (int j = 0; j < kan; j++)
		{
			if (wheel[j] == letter && j != idx)
				error = true;
		}

		wheel[idx] = letter;
		lastIdx = idx;
	}

	if (error)
	{
		cout << "!";
	}
	else
	{
		for (int i = lastIdx; i >= 0; i--)
			cout << wheel[i] << " "; //~ printing
		for (int i = kan - 1; i > lastIdx; i--)
			cout << wheel[i] << " "; //~ printing
	}
	return 0;
}
//~ turning: Every spin is counted from cell 0, so the position reached by the earlier spins is lost.
//~ printing: The letters are printed with spaces between them.
//~ false: reading sizing storing clash duplicate unset
