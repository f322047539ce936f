#include <iostream>
#include <vector>
#include <map>
using namespace std;

int main()
{
	int N, K;
	cin >> N >> K;

	vector<char> roulette(N); //~ sizing
	for (auto cell : roulette) //~ sizing
		cell = '?'; //~ sizing

	map<char, int> place;
	int top = 0;
	bool error = false;
	for (int i = 0; i < K; ++i)
	{
		int S;
		char C;
		cin >> S >> C;
		top -= S;
		while (top < 0) top += N;

		if (place.find(C) != place.end() && place[C] != top)
			error = true;
		if (roulette[top] != '?' && roulette[top] != C)
			error = true;
		roulette[top] = C;
		place[C] = top;
	}

	if (error)
		cout << '!';
	else
		for (int i = top; i < top + N; ++i)
			cout << roulette[i % N];
	return 0;
}
//~ sizing: The fill loop changes copies, so no cell starts as a question mark.
//~ false: reading turning storing duplicate printing unset
