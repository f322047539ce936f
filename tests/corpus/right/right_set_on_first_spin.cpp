#include <iostream>
#include <string>
int main(){
  int n,k,p; std::cin>>n>>k; std::string w(n,'?');
  for(int i=0;i<k;i++){ int s; char c; std::cin>>s>>c;
    if(i==0){p=0;w[0]=c;continue;}
    p=(p+s)%n;
    if(w[p]!=c&&(w[p]!='?'||w.find(c)!=w.npos)){std::cout<<"!";return 0;}
    w[p]=c; }
  for(int i=0;i<n;i++){std::cout<<w[p]; if(--p<0)p=n-1;}
}
//~ right
