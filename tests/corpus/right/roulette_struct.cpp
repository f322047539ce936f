#include <bits/stdc++.h>
using namespace std;

struct Roulette
{
    vector<char> v;
    bool broken = false;

    void init(int a)
    {
        v.assign(a, '.');
    }

    void spin(int x)
    {
        x %= (int)v.size();
        rotate(v.begin(), v.end() - x, v.end());
    }

    void mark(char y)
    {
        if (v.front() == y)
            return;
        if (v.front() != '.' || count(v.begin(), v.end(), y) > 0)
            broken = true;
        else
            v.front() = y;
    }

    void print()
    {
        if (broken)
        {
            cout << "!" << endl;
            return;
        }
        replace(v.begin(), v.end(), '.', '?');
        for (char e : v)
            cout << e;
        cout << endl;
    }
};

int main()
{
    int a, b;
    cin >> a >> b;
    Roulette r;
    r.init(a);
    while (b > 0 && !r.broken)
    {
        int x;
        string y;
        cin >> x >> y;
        r.spin(x);
        r.mark(y[0]);
        b--;
    }
    r.print();
}
//~ right
