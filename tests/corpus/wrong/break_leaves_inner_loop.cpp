#include <iostream>
#include <vector>

using namespace std;

int main(void)
{
    int size, turn;
    cin >> size >> turn;

    vector<char> roulette(size, '?');
    int now = 0;

    while (turn--)
    {
        int change;
        char word;
        cin >> change >> word;

        now += change;
        now %= size;

        if (roulette[now] != '?' && roulette[now] != word)
        {
            cout << "!" << '\n';
            return 0;
        }
        roulette[now] = word;
    }

    // 같은 글자가 두 번 나오는지
    for (int i = 0; i < size; i++)
    {
        for (int j = 0; j < i; j++)
        {
            if (roulette[i] != '?' && roulette[i] == roulette[j])
            {
                cout << "!" << '\n'; //~ printing
                break; //~ printing
            }
        }
    }

    for (int i = size; i > 0; i--)
    {
        cout << roulette[(now + i) % size];
    }
    cout << '\n';

    return 0;
}
//~ printing: After printing ! for a repeated letter it only breaks out of the inner loop, and goes on to print the wheel.
//~ false: reading sizing turning storing clash unset
