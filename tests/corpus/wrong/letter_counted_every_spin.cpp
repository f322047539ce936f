// 2840 행운의 바퀴
#include <iostream>
#include <vector>
using namespace std;

int cnt[26];

int main() {
	int N, K;
	cin >> N >> K;

	vector<char> v;
	for (int i = 0; i < N; i++) {
		v.push_back('?');
	}

	int now = 0;
	int err = 0;
	for (int i = 0; i < K; i++) {
		int s;
		char ch;
		cin >> s >> ch;

		for (int j = 0; j < s; j++) {
			now--;
			if (now == -1) now = N - 1;
		}

		if (v[now] != '?' && v[now] != ch) {
			err = 1;
		}
		v[now] = ch;
		cnt[ch - 'A']++; //~ clash duplicate
	}

	// 알파벳 개수 확인
	for (int i = 0; i < 26; i++) {
		if (cnt[i] >= 2) err = 1; //~ clash duplicate
	}

	if (err == 1) {
		cout << "!" << endl;
	}
	else {
		for (int i = 0; i < N; i++) {
			cout << v[(now + i) % N];
		}
		cout << endl;
	}
}
//~ clash: Letters are counted per spin and not per cell, so stopping on the same cell again is rejected.
//~ false: reading sizing turning storing printing unset
