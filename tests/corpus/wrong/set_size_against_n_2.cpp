#include <iostream>
#include <set>
#include <vector>

using namespace std;

void show(vector<char> &v, int start) {
    int len = v.size();
    for (int i = start; i >= 0; i--) {
        cout << v[i];
    }
    for (int i = len - 1; i > start; i--) {
        cout << v[i];
    }
    cout << '\n';
}

int main() {
    int n, k;
    cin >> n >> k;

    vector<char> v;
    v.assign(n, '?');

    int total = 0;
    while (k--) {
        int num;
        char al;
        cin >> num >> al;
        total += num;

        char &cell = v[total % n];
        if (cell == '?') {
            cell = al;
        } else if (cell != al) {
            cout << "!\n";
            return 0;
        }
    }

    // set은 중복을 없애 준다
    set<char> st(v.begin(), v.end()); //~ duplicate
    if (st.size() != v.size()) { //~ duplicate
        cout << "!\n";
        return 0;
    }

    show(v, total % n);
    return 0;
}
//~ duplicate: The question marks go into the set too, so two unknown cells count as a repeated letter.
//~ false: reading sizing turning storing clash printing unset
