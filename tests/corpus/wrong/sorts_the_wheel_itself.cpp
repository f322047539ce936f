#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

bool overlap(vector<char> &a) { //~ duplicate
  sort(a.begin(), a.end()); //~ duplicate
  for (size_t i = 1; i < a.size(); i++) {
    if (a[i] != '?' && a[i] == a[i - 1])
      return true;
  }
  return false;
}

int main() {
  ios_base::sync_with_stdio(false);
  cin.tie(NULL);

  int n, k;
  cin >> n >> k;
  vector<char> a(n, '?');

  int head = 0;
  bool impossible = false;

  for (int i = 0; i < k; i++) {
    int s;
    char c;
    cin >> s >> c;
    head = (head + n * 100 - s) % n;

    if (a[head] == '?') { //~ clash
      a[head] = c;
    } else { //~ clash
      impossible = true; //~ clash
    }
  }

  if (impossible || overlap(a)) {
    cout << "!";
    return 0;
  }

  for (int i = 0; i < n; i++) {
    cout << a[(head + i) % n];
  }
  return 0;
}
//~ duplicate: The duplicate test sorts the wheel itself through a reference, which destroys the order that is printed afterwards.
//~ clash: A filled cell is always a contradiction, even when the letter is the same.
//~ false: reading sizing turning storing unset
