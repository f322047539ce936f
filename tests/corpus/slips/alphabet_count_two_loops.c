#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int main() {
	int N, K, i;
	int num[101];
	char alpha[101];
	char wheel[26] = { 0, };
	int cnt[26] = { 0, };
	int p = 0;

	scanf("%d %d", &N, &K);
	for (i = 0; i < K; i++) {
		scanf("%d", &num[i]);
		getchar(); // 공백 제거
		scanf("%c", &alpha[i]);
	}

	for (i = 0; i < K; i++) {
		p = p + num[i];
		if (p >= N) p = p % N;

		if (wheel[p] == 0) {
			wheel[p] = alpha[i];
			cnt[alpha[i] - 65]++;
		}
		else if (wheel[p] != alpha[i]) {
			printf("!\n");
			return 0;
		}
	}

	for (i = 0; i < 26; i++) {
		if (cnt[i] >= 2) {
			printf("!\n");
			return 0;
		}
	}

	for (i = p; i >= 0; i--) {
		if (wheel[i] == 0) printf("?");
		else printf("%c", wheel[i]);
	}
	for (i = N - 1; i > p; i--) {
		if (wheel[i] == 0) printf("?");
		else printf("%c", wheel[i]);
	}
	return 0;
}
//~ right
