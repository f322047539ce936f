#include <iostream>
#include <string>
using namespace std;

int main(){
    int n,k;
    cin>>n>>k;
    string str(n,'?');
    int cursor=0;

    for(int i=0;i<k;i++){
        char num,alp; //~ reading
        cin>>num>>alp; //~ reading
        int s=num-'0'; //~ reading
        for(int j=0;j<s;j++){
            cursor--;
            if(cursor==-1) cursor=n-1;
        }
        if(str[cursor]!='?'&&str[cursor]!=alp){
            cout<<"!";
            return 0;
        }
        str[cursor]=alp;
    }

    bool same=false;
    for(int i=0;i<n;i++){
        if(str[i]=='?') continue;
        for(int j=i+1;j<n;j++){
            if(str[i]==str[j]) same=true;
            else same=false; //~ duplicate
        }
    }
    if(same){
        cout<<"!";
        return 0;
    }
    string twice=str+str;
    cout<<twice.substr(cursor,n);
    return 0;
}
//~ reading: The count is read as one character, so counts of ten or more break.
//~ duplicate: A later unequal pair clears the flag.
//~ false: sizing turning storing clash printing unset
