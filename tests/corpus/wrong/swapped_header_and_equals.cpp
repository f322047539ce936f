#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int spin, len;
    cin >> spin >> len; //~ reading

    vector<char> box(len, '?');
    int p = 0;
    bool able = true;

    for (int i = 0; i < spin; i++)
    {
        int a = 0;
        char b = '?';
        cin >> a >> b;
        p = (p + a) % len;

        if (box[p] != '?' && box[p] != b)
        {
            able == false; //~ clash
        }
        for (int j = 0; j < len; j++)
        {
            if (j != p && box[j] == b)
                able = false;
        }
        box[p] = b;
    }

    if (able)
    {
        for (int i = 0; i < len; i++)
            cout << box[(p + len - i) % len];
    }
    else
        cout << "!";
    return 0;
}
//~ reading: The first two numbers are read in the wrong order, K before N.
//~ clash: The flag is compared with false instead of being set, so a clash has no effect.
//~ false: turning storing duplicate printing unset
