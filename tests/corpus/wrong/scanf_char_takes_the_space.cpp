#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

char arr[30];

int main()
{
	int n, k;
	int p = 0;
	scanf("%d%d", &n, &k);
	memset(arr, '?', sizeof(arr));

	for (int i = 0; i < k; i++)
	{
		int move = 0;
		char word = 0;
		scanf("%d", &move);
		scanf("%c", &word); //~ reading
		p = (p + move) % n;
		if (arr[p] != '?' && arr[p] != word)
		{
			puts("!");
			return 0;
		}
		for (int j = 0; j < n; j++)
		{
			if (j != p && arr[j] == word)
			{
				puts("!");
				return 0;
			}
		}
		arr[p] = word;
	}
	for (int i = 0; i < n; i++)
	{
		putchar(arr[p]);
		p = (p + n - 1) % n;
	}
	return 0;
}
//~ reading: The space after the number is read as the letter.
//~ false: sizing turning storing clash duplicate printing unset
