#include <iostream>
#include <list>
#include <algorithm>
using namespace std;

int main()
{
    int N, K;
    cin >> N >> K;
    list<char> li(N, '?');
    bool able = true;

    for (int q = 0; q < K; q++)
    {
        int S;
        char A;
        cin >> S >> A;
        S = S % N;
        if (S == 0) continue; // 제자리 //~ turning storing clash

        while (S > 0)
        {
            li.push_front(li.back());
            li.pop_back();
            S--;
        }
        if (li.front() != '?' && li.front() != A)
            able = false;
        li.front() = A;
        if (count(li.begin(), li.end(), A) != 1)
            able = false;
    }

    if (!able)
    {
        cout << "!" << endl;
        return 0;
    }
    for (char c : li)
        cout << c;
    cout << endl;
}
//~ turning storing clash: A spin of whole turns is skipped altogether, so its letter is neither checked nor stored.
//~ false: sizing printing unset
