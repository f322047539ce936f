#include <iostream>
#include <vector>
using namespace std;

int main(){
    cin.tie(NULL);
    ios::sync_with_stdio(false);

    int n,k;
    cin>>n>>k;
    vector<char> luck(n);
    for(int i=0;i<n;i++){
        luck[i]='?';
    }

    int loc=0;
    int flag=0;
    for(int i=0;i<k;i++){
        int mv;
        char ap;
        cin>>mv>>ap;
        loc=(loc+mv)%n;

        if(luck[loc]=='?'){ //~ duplicate
            luck[loc]=ap; //~ duplicate
        }
        else if(luck[loc]==ap){
            //다른 칸에도 있는지 확인
            for(int j=0;j<n;j++){ //~ duplicate
                if(j!=loc && luck[j]==ap){ //~ duplicate
                    flag=1;
                }
            }
        }
        else{
            flag=1;
        }
    }

    if(flag==1){
        cout<<"!";
    }
    else{
        for(int i=loc+n;i>loc;i--){
            cout<<luck[i%n];
        }
    }
    return 0;
}
//~ duplicate: The search for the same letter runs only on a revisit, not when a letter is written into an empty cell.
//~ false: reading sizing turning storing clash printing unset
