#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

void bye() {
    cout << "!" << "\n";
    exit(0);
}

int main() {
    cin.tie(NULL);
    int n, m;
    cin >> n >> m;
    vector<char> pan(30, ' ');
    vector<bool> visit(26);
    int sum = 0;

    while (m--) {
        int cnt;
        char word;
        cin >> cnt >> word;
        sum -= cnt;

        char& cell = pan[(sum % n + n) % n];
        if (cell != word) {
            if (cell != ' ') bye();
            if (visit[word - 65]) bye();
        }
        cell = word;
        visit[word - 65] = true;
    }

    for (int i = 0; i < n; i++, sum++) {
        char& cell = pan[(sum % n + n) % n];
        if (cell == ' ') cell = '?';
        cout << cell;
    }
    cout << "\n";
}
//~ right: a position that sinks below zero, a reference to the cell, exit in a helper
