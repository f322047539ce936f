#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main(void)
{
    int n, k;
    cin >> n >> k;

    vector<char> disk(n, '?');
    bool error = false;
    int pin = 0;

    for (int i = 1; i <= k; i++)
    {
        int s;
        char letter;
        cin >> s >> letter;
        pin = (pin + s) % n;

        if (disk[pin] != '?' && disk[pin] != letter)
        {
            bool error = true; //~ clash
            continue;
        }
        disk[pin] = letter;
    }

    for (char c = 'A'; c <= 'Z'; c++)
    {
        if (count(disk.begin(), disk.end(), c) > 1)
            error = true;
    }

    if (error)
    {
        cout << "!" << endl;
        return 0;
    }

    // 출력
    reverse(disk.begin(), disk.end()); //~ printing
    for (int i = 0; i < n; i++)
    {
        cout << disk[(pin + i) % n]; //~ printing
    }
    cout << endl;
    return 0;
}
//~ clash: A clash sets a new local variable named error, and the outer flag stays false.
//~ printing: The wheel is reversed but the position is not, so printing starts at the wrong cell.
//~ false: reading sizing turning storing duplicate unset
