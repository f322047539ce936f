#include <stdio.h>

char w[26];

int main(void) {
	int n, k, i, p = 0;
	scanf("%d %d", &n, &k);
	int bad = 0;
	while (k--) {
		int s;
		char c[2];
		scanf("%d %s", &s, c);
		p = (p + s) % n;
		if (w[p] != 0 && w[p] != c[0]) bad = 1;
		for (i = 0; i < n; i++)
			if (i != p && w[i] == c[0]) bad = 1;
		w[p] = c[0];
	}
	if (bad) {
		printf("!\n");
		return 0;
	}
	for (i = 0; i < n; i++) {
		int j = (p + n - i) % n;
		if (w[j] != 0) printf("%c", w[j]);  //~ printing
	}

	return 0;
}
//~ printing: Unknown cells are left out.
//~ false: reading turning storing clash duplicate unset
