#include <cstdio>
#include <vector>
using namespace std;

int main()
{
	int n, k;
	scanf("%d %d", &n, &k);

	vector<char> w(n + 1, '?'); // 1번 칸부터 사용
	int chk[128] = { 0, };
	int p = 1;
	int x = 0;

	for (int i = 0; i < k; i++)
	{
		int s;
		char c;
		scanf("%d %c", &s, &c);

		p = (p + s) % n; //~ turning

		if (w[p] == '?')
		{
			w[p] = c;
			chk[c]++;
		}
		else if (w[p] != c)
		{
			x = 1;
		}
	}

	for (int i = 0; i < 26; i++) //~ duplicate
	{
		if (chk[i] > 1) x = 1; //~ duplicate
	}

	if (x) printf("!");
	else
	{
		for (int i = p; i >= 1; i--) //~ printing
			printf("%c", w[i]);
		for (int i = n; i > p; i--) //~ printing
			printf("%c", w[i]);
	}
	return 0;
}
//~ turning: The remainder gives cells 0 to N-1 while the output uses cells 1 to N, so a letter in cell 0 is lost.
//~ duplicate: Letters are counted under their character codes but the check looks at places 0 to 25.
//~ false: reading storing clash unset
