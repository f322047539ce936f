#include <iostream>
#include <vector>
#include <string>
using namespace std;

string solution(int n, vector<pair<int, char>>& info) {
    vector<char> wheel(n, '?');
    int p = 0;

    for (int i = 0; i < info.size(); i++) {
        p = (p + info[i].first) % n;

        // 이미 글자가 있는 경우
        if (wheel[p] != '?') { //~ clash duplicate
            return "!";
        }
        wheel[p] = info[i].second; //~ duplicate
    }

    string answer = "";
    for (int i = 0; i < n; i++) {
        answer += wheel[p];
        p = (p + n - 1) % n;
    }
    return answer;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    cout.tie(NULL);

    int n, k;
    cin >> n >> k;

    vector<pair<int, char>> info;
    for (int t = 0; t < k; t++) {
        int s;
        char c;
        cin >> s >> c;
        info.push_back({ s, c });
    }

    cout << solution(n, info) << '\n';
    return 0;
}
//~ clash: Any stop on a filled cell is rejected, even when the letter is the same.
//~ duplicate: The same letter may be written into two cells unnoticed.
//~ false: reading sizing turning storing printing unset
