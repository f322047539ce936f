#include <cstdio>

char wheel[30];
bool visited[30];
int alpha[26];

int main()
{
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++)
        wheel[i] = '?';

    int p = 0, bad = 0;
    for (int i = 0; i < k; i++)
    {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        p = (p + s) % n;
        if (visited[p]) //~ clash
        {
            bad = 1;
        }
        visited[p] = true;
        wheel[p] = c;
    }

    for (int i = 0; i < n; i++)
    {
        if (wheel[i] != '?' && ++alpha[wheel[i] - 'A'] > 1)
            bad = 1;
    }
    if (bad)
    {
        printf("!\n");
        return 0;
    }
    for (int i = 0; i < n; i++)
        printf("%c", wheel[(p + n - i) % n]);
    printf("\n");
    return 0;
}
//~ clash: Any second stop on a cell is rejected, even when it shows the same letter.
//~ false: reading sizing turning storing duplicate printing unset
