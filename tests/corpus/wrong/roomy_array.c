#include <stdio.h>
#include <string.h>
#define MOD(a, n) (((a) % (n) + (n)) % (n))
#define FAIL do { puts("!"); return 0; } while (0)
char 바퀴[30]; // 바퀴
int main() {
	int n, k, s, p = 0;
	char c[2];
	scanf("%d%d", &n, &k);
	memset(바퀴, '?', n);
	do {
		scanf("%d%s", &s, c), p = MOD(p - s, n);
		switch (바퀴[p]) {
		case '?': //~ storing
			if (strchr(바퀴, *c)) FAIL; //~ storing
			;
			break; //~ storing
		default:
			if (바퀴[p] != *c) FAIL;
		}
	} while (--k);
	printf("%s%.*s\n", 바퀴 + p, p, 바퀴);
}
//~ storing: The letter is never stored.
//~ false: reading sizing turning clash duplicate printing unset
