#include <iostream>
#include <string>
using namespace std;

int main()
{
	string wheel = "????????"; //~ sizing
	int N, K;
	int S[100];
	char C[100];

	cin >> N >> K;
	for (int i = 0; i < K; i++)
	{
		cin >> S[i];
		cin >> C[i];
	}

	int len = wheel.length(); //~ sizing
	bool ok = true;

	for (int i = 0; i < K; i++)
	{
		int r = S[i] % len;
		string back = wheel.substr(len - r);
		string front = wheel.substr(0, len - r);
		wheel = back + front;

		if (wheel[0] == '?') //~ duplicate
		{
			wheel[0] = C[i]; //~ duplicate
		}
		else if (wheel[0] != C[i])
		{
			ok = false;
		}
	}

	if (ok == true)
		cout << wheel << endl;
	else
		cout << "!" << endl;

	//system("pause");
	return 0;
}
//~ sizing: The wheel always has the eight cells of the picture, whatever N is.
//~ duplicate: A letter that is already elsewhere on the wheel is accepted.
//~ false: reading turning storing clash printing unset
