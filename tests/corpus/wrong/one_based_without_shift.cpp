#include <cstdio>
using namespace std;

char a[27];

int main(void)
{
    int n, k, i;
    int s;
    char c[2];
    int now = 1;

    scanf("%d %d", &n, &k);
    for (i = 1; i <= n; i++) //~ sizing turning
        a[i] = '?';

    for (i = 1; i <= k; i++)
    {
        scanf("%d %s", &s, c);
        now = (now + s) % n; //~ turning
        if (a[now] == '?' || a[now] == c[0]) //~ duplicate
        {
            a[now] = c[0]; //~ duplicate
        }
        else
        {
            printf("!");
            return 0;
        }
    }

    for (i = now; i >= 1; i--)
        printf("%c", a[i]);
    for (i = n; i > now; i--)
        printf("%c", a[i]);
    return 0;
}
//~ turning: The cells are numbered 1 to N but the remainder gives 0 to N-1, so it lands on the unused cell 0.
//~ duplicate: It never looks whether the letter already stands in another cell.
//~ false: reading storing clash unset
