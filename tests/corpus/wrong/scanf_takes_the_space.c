#include <stdio.h>

int main(void)
{
	int n, k, i, j;
	int s, p = 0, bad = 0;
	char c;
	char wheel[26];

	scanf("%d %d", &n, &k);

	for (i = 0; i < n; i++)
		wheel[i] = '?';

	for (i = 0; i < k; i++)
	{
		scanf("%d", &s);
		scanf("%c", &c); //~ reading

		p = (p + s) % n;

		if (wheel[p] != '?' && wheel[p] != c)
			bad = 1;

		for (j = 0; j < n; j++)
		{
			if (j != p && wheel[j] == c)
				bad = 1;
		}
		wheel[p] = c;
	}

	if (bad == 1)
	{
		printf("!\n");
		return 0;
	}

	for (i = 0; i < n; i++)
	{
		printf("%c", wheel[p]);
		p--;
		if (p == -1)
			p = n - 1;
	}
	printf("\n");
	return 0;
}
//~ reading: The %c without a space before it takes the blank after S and not the letter.
//~ false: sizing turning storing clash duplicate printing unset
