#include <stdio.h>
#include <string.h>

int main()
{
	int n, k, i, s;
	int arr[26];
	char buf[5];
	int pos = 0, mask = 0, fail = 0;

	memset(arr, -1, sizeof(arr));
	scanf("%d%d", &n, &k);

	for (i = 0; i < k; i++)
	{
		scanf("%d%s", &s, buf);
		int x = buf[0] - 'A';
		pos = (pos - s + 100 * n) % n;

		if (arr[pos] == -1)
		{
			if (mask & (1 << x)) fail = 1;
			mask |= 1 << x;
			arr[pos] = x;
		}
		else if (arr[pos] != x) fail = 1;
	}

	if (fail) puts("!");
	else
	{
		for (i = pos; i < pos + n; i++)
		{
			if (arr[i % n] < 0) putchar('?');
			else putchar(arr[i % n] + 'A');
		}
		putchar('\n');
	}
	return 0;
}
//~ right: C style, letters as numbers, bit mask, offset of 100*N
