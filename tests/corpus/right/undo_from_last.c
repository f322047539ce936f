#include <stdio.h>

int num[105];
char alp[105];
char res[30];
int cnt[26];

int main(void)
{
    int n, k, i;
    int sum = 0;
    int err = 0;
    scanf("%d %d", &n, &k);
    for (i = 1; i <= k; i++)
        scanf("%d %c", &num[i], &alp[i]);
    for (i = k; i >= 1; i--)
    {
        if (res[sum % n] == 0)
        {
            res[sum % n] = alp[i];
            cnt[alp[i] - 65]++;
        }
        else if (res[sum % n] != alp[i])
            err++;
        sum = sum + num[i];
    }
    for (i = 0; i < 26; i++)
    {
        if (cnt[i] >= 2)
            err++;
    }
    if (err > 0)
        printf("!");
    else
    {
        for (i = 0; i < n; i++)
            printf("%c", res[i] ? res[i] : '?');
    }
    printf("\n");
    return 0;
}
//~ right
