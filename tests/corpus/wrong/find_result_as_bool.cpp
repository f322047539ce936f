#include <bits/stdc++.h>
using namespace std;

int main(){
    int n, k;
    cin >> n >> k;

    string s = "";
    for(int i = 0; i < n; i++) s += '?';

    bool chk = true;

    while(k--){
        int x;
        char c;
        cin >> x >> c;

        x %= n;
        s = s.substr(x) + s.substr(0, x); //~ turning
        //cout << s << '\n';

        if(s[0] == c){
            continue;
        }
        else if(s[0] == '?'){
            if(s.find(c) == true){ //~ duplicate
                chk = false;
            }
            s[0] = c;
        }
        else{
            chk = false;
        }
    }

    if(chk){
        cout << s; //~ printing
    }
    else{
        cout << '!';
    }
    return 0;
}
//~ duplicate: find returns a position, and comparing it with true notices the letter only when it is in cell 1.
//~ turning: The string is rotated to the left instead of the right, so the wheel comes out the wrong way round.
//~ false: reading sizing storing clash unset
