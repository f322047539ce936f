#include <iostream>
#include <map>
using namespace std;

int main()
{
	int N, K;
	cin >> N >> K;

	map<int, char> cell;
	map<char, int> where;

	int pointer = 0;
	bool wrong = false;

	for (int i = 0; i < K; ++i)
	{
		int S;
		char C;
		cin >> S >> C;

		pointer = (pointer + S) % N;

		// 이미 나온 글자는 같은 자리여야 함
		if (where.find(C) != where.end() && where[C] != pointer) //~ clash
		{
			wrong = true;
			break;
		}

		cell[pointer] = C; //~ clash
		where[C] = pointer;
	}

	if (wrong)
	{
		cout << "!";
		return 0;
	}

	for (int i = 0; i < N; ++i)
	{
		int key = (pointer - i + N) % N;
		if (cell.count(key))
			cout << cell[key];
		else
			cout << "?";
	}

	return 0;
}
//~ clash: It never looks whether the cell already holds another letter, and simply overwrites it.
//~ false: reading sizing turning duplicate printing unset
