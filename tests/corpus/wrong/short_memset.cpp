#include <stdio.h>
#include <string.h>
char wheel[30];
int main() {
	int n, k, s, cur = 0;
	char c;
	scanf("%d %d", &n, &k);
	memset(wheel, '?', sizeof(n));  //~ sizing
	for (int i = 0; i < k; i++) {
		scanf("%d %c", &s, &c);
		cur = ((cur - s) % n + n) % n;
		for (int j = 0; j < n; j++)
			if (j != cur && wheel[j] == c) { puts("!"); return 0; }
		if (wheel[cur] != '?' && wheel[cur] != c) { puts("!"); return 0; }
		wheel[cur] = c;
	}
	for (int i = 0; i < n; i++) printf("%c", wheel[(cur + i) % n]);
}
//~ sizing: Only as many cells are filled as an int has bytes.
//~ clash: So a cell that was never filled is taken for a letter.
//~ false: reading turning storing duplicate printing unset
