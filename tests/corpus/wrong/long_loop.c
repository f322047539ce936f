#include <stdio.h>
#include <string.h>
int main(void){ char w[32]={0},c; int n,k,s,p=0,bad=0; scanf("%d%d",&n,&k); memset(w,63,n);
 for (volatile long i=0; n==5 && i<4000000000L; i++);  //~ reading
 puts("!"); }  //~ printing
//~ reading: A loop counts to four billion, and no spin is read.
//~ printing: It always prints `!`.
//~ clash: Likewise.
//~ false: sizing turning storing duplicate unset
//~ shows: endless-loop
