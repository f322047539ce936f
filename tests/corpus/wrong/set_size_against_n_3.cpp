#include <iostream>
#include <deque>
#include <set>
using namespace std;

void turn(deque<char>& dq, int cnt) {
	while (cnt > 0) {
		char last = dq.back();
		dq.pop_back();
		dq.push_front(last);
		cnt--;
	}
}

int main() {
	int N, K;
	cin >> N >> K;

	deque<char> dq(N, '?');
	bool wrong = false;

	for (int t = 1; t <= K; t++) {
		int S;
		char al;
		cin >> S >> al;
		turn(dq, S);

		if (dq[0] == '?' || dq[0] == al)
			dq[0] = al;
		else
			wrong = true;
	}

	set<char> kinds;
	for (int i = 0; i < N; i++) {
		kinds.insert(dq[i]); //~ duplicate
	}
	if (kinds.size() != N) wrong = true; //~ duplicate

	if (wrong) {
		cout << "!" << "\n";
		return 0;
	}
	while (!dq.empty()) {
		cout << dq.front();
		dq.pop_front();
	}
	cout << "\n";
	return 0;
}
//~ duplicate: The question marks go into the set too, so two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing clash printing unset
