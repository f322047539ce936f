#include <iostream>
#include <list>
#include <algorithm>
using namespace std;

int main()
{
	list<char> L;
	int N, K;
	cin >> N >> K;

	for (int i = 0; i < N; i++)
		L.push_back('?');

	bool flag = true;
	for (int i = 0; i < K; i++)
	{
		int S;
		char W;
		cin >> S >> W;

		for (int j = 0; j < S; j++)
		{
			L.push_back(L.front()); //~ turning
			L.pop_front(); //~ turning
		}

		if (L.front() != '?' && L.front() != W)
			flag = false;

		L.pop_front();
		L.push_front(W);

		if (count(L.begin(), L.end(), W) > 1)
			flag = false;
	}

	if (flag)
	{
		list<char>::iterator it;
		for (it = L.begin(); it != L.end(); it++) //~ printing
			cout << *it; //~ printing
	}
	else
		cout << "!";

	return 0;
}
//~ turning: The list is rotated front to back and then printed forwards, so the wheel comes out anticlockwise.
//~ false: reading sizing storing clash duplicate unset
