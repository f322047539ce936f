#include <stdio.h>

char arr[30];
int n, k;

void turn(void)
{
	char temp = arr[n - 1];
	for (int i = n - 1; i > 0; i--)
		arr[i] = arr[i - 1];
	arr[0] = temp;
}

int main(void)
{
	int s, error = 0;
	char c;

	scanf("%d %d", &n, &k);
	for (int i = 0; i < n; i++)
		arr[i] = '?';

	for (int i = 0; i < k; i++)
	{
		scanf("%d %c", &s, &c);
		for (int j = 0; j < s; j++)
			turn();

		if (arr[0] == '?' || arr[0] == c)
			arr[0] = c;
		else
			error = 1;
	}

	// 중복 검사
	for (int i = 0; i < n - 1; i++)
	{
		for (int j = i + 1; j < n; j++)
		{
			if (arr[i] != '?' && arr[i] == arr[j])
				error = 1;
		}
	}

	if (error == 1)
		printf("!");
	else
		printf("%s", arr);
	return 0;
}
//~ right
