#include<iostream>
#include<vector>
using namespace std;

int main(){
    ios_base::sync_with_stdio(0);
    cin.tie(0);

    int n,k;
    cin>>n>>k;
    vector<char> w(n,'?');
    int p=0;

    while(k--){
        int s;
        char c;
        cin>>s>>c;
        p=(p+s)%n;

        if(w[p]!='?' && w[p]!=c){
            cout<<"!";
            return 0;
        }
        w[p]=c;
    }

    //중복 검사
    for(int i=0;i<n;i++){
        if(w[i]=='?') continue;
        for(int j=0;j<i;j++){
            if(w[i]==w[j]){
                cout<<"!"; //~ printing
                break; //~ printing
            }
        }
    }

    int left=n;
    while(left>0){
        cout<<w[p];
        p--;
        if(p<0) p=n-1;
        left--;
    }
    return 0;
}
//~ printing: After printing ! for a repeated letter it only leaves the inner loop, and the wheel is printed as well.
//~ false: reading sizing turning storing clash unset
