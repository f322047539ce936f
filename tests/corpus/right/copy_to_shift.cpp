#include <iostream>
#include <vector>
#include <string>
using namespace std;

int main() {
    int n = 0, k = 0;
    cin >> n >> k;
    vector<string> wheel(n, "?");
    int state = 0; // 0 정상, 1 칸 겹침, 2 글자 겹침

    for (; k > 0; k--) {
        int s = 0;
        string str;
        cin >> s >> str;

        vector<string> temp(n);
        for (int i = 0; i < n; i++) {
            temp[(i + s) % n] = wheel[i];
        }
        wheel = temp;

        if (wheel[0] == "?") wheel[0] = str;
        else if (wheel[0] != str) state = 1;

        for (int i = 1; i < n; i++) {
            if (wheel[i] == str) state = 2;
        }
    }

    switch (state) {
    case 0:
        for (int i = 0; i < n; i++) cout << wheel[i];
        break;
    case 1:
    case 2:
        cout << "!";
        break;
    }
    return 0;
}
//~ right: vector of strings shifted through a copy, a state and a switch
