#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
	int n, k;
	cin >> n >> k;

	vector<char> roulette(n, '?');
	int arrow = 0;
	bool possible = true;

	while (k--)
	{
		int change;
		char alpha;
		cin >> change >> alpha;

		arrow += change;
		arrow %= n;

		if (roulette[arrow] == '?') //~ duplicate
		{
			roulette[arrow] = alpha; //~ duplicate
		}
		else if (roulette[arrow] == alpha)
		{
			continue; // 같은 글자면 넘어감
		}
		else
		{
			possible = false;
		}
	}

	if (!possible)
	{
		cout << "!";
		return 0;
	}

	for (int i = arrow; i >= 0; i--)
		cout << roulette[i];
	for (int i = n - 1; i > arrow; i--)
		cout << roulette[i];

	return 0;
}
//~ duplicate: An empty cell takes the letter without any look at whether another cell already has it.
//~ false: reading sizing turning storing clash printing unset
