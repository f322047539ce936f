#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
	int N, K;
	cin >> N >> K;

	vector<char> v(N, '?');
	int s, cur = 0;
	char c;
	bool bad = false;

	while (cin >> s >> c)
	{
		cur -= s;
		while (cur < 0)
			cur += N;

		if (v[cur] == '?')
			v[cur] = c;
		else if (v[cur] != c)
			bad = true;
	}

	for (char a = 'A'; a <= 'Z'; a++)
	{
		if (count(v.begin(), v.end(), a) > 1)
			bad = true;
	}

	if (bad)
		cout << "!" << endl;
	else
	{
		for (int i = 0; i < N; i++)
			cout << v[(cur + i) % N];
		cout << endl;
	}
}
//~ right: reads to the end of input, never uses K, counts letters afterwards
