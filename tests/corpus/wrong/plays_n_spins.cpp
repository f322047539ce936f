#include <iostream>
#include <vector>
using namespace std;

struct Record {
    int step;
    char letter;
};

Record rec[101];

int main()
{
    int n, k;
    cin >> n >> k;
    for (int i = 0; i < k; i++)
        cin >> rec[i].step >> rec[i].letter;

    vector<char> circle(n, '?');
    int head = 0;
    bool lucky = true;

    for (int i = 0; i < n && i < k; i++) //~ reading
    {
        head = (head + n - rec[i].step % n) % n;

        for (int j = 0; j < n; j++)
        {
            if (j != head && circle[j] == rec[i].letter)
                lucky = false;
        }
        if (circle[head] != '?' && circle[head] != rec[i].letter)
            lucky = false;

        circle[head] = rec[i].letter;
    }

    if (lucky == false)
    {
        cout << "!" << endl;
        return 0;
    }

    for (int i = 0; i < n; i++)
    {
        cout << circle[head];
        head = (head + 1) % n;
    }
    cout << endl;
}
//~ reading: At most N records are played, so the later spins are dropped when K is greater than N.
//~ false: sizing turning storing clash duplicate printing unset
