#include <iostream>
#include <vector>
using namespace std;

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	int n, k;
	cin >> n >> k;

	vector<char> wheel(n, '?');
	int arrow = 0;
	bool lucky = true;

	while (k--)
	{
		int s;
		char ch;
		cin >> s >> ch;

		arrow = (arrow + s) % n;

		// 빈 칸이면 글자를 적는다
		if (wheel[arrow] == '?') //~ duplicate
		{
			wheel[arrow] = ch; //~ duplicate
		}
		else if (wheel[arrow] != ch)
		{
			lucky = false;
		}
	}

	if (!lucky)
	{
		cout << "!\n";
		return 0;
	}

	for (int i = 0; i < n; i++)
	{
		cout << wheel[arrow];
		arrow--;
		if (arrow < 0) arrow = n - 1;
	}
	cout << "\n";
	return 0;
}
//~ duplicate: It writes a letter into an empty cell without looking whether that letter already stands elsewhere.
//~ false: reading sizing turning storing clash printing unset
