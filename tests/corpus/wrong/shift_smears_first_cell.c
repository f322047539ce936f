#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>

char arr[26];

void rotate(int n) {
	char temp = arr[n - 1];
	for (int i = 1; i < n; i++) { //~ turning
		arr[i] = arr[i - 1]; //~ turning
	}
	arr[0] = temp;
}

int main() {
	int n, k;
	scanf("%d %d", &n, &k);

	memset(arr, '?', n);

	while (k--) {
		int s;
		char ch;
		scanf("%d %c", &s, &ch);

		for (int i = 0; i < s; i++) {
			rotate(n);
		}
		//printf("%s\n", arr);

		if (arr[0] == '?' || arr[0] == ch) { //~ duplicate
			arr[0] = ch; //~ duplicate
		}
		else {
			printf("!");
			return 0;
		}
	}

	printf("%s", arr);
	return 0;
}
//~ turning: The shift copies upwards from the front, so the first cell is smeared over all the others.
//~ duplicate: Nothing rejects a letter that is already in another cell.
//~ false: reading sizing storing clash printing unset
