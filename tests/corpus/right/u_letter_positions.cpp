#include <cstdio>
#include <map>
#include <vector>
using namespace std;

int N, K, now;
map<char, int> loc;

int wrap(int x) {
  return (x % N + N) % N;
}

int main() {
  scanf("%d %d", &N, &K);
  vector<pair<int, char>> v(K);
  for (auto &p : v) {
    scanf("%d %c", &p.first, &p.second);
  }
  for (auto p : v) {
    now = wrap(now - p.first);
    if (loc.count(p.second) == 0) {
      loc[p.second] = now;
    } else if (loc[p.second] != now) {
      printf("!\n");
      return 0;
    }
  }
  vector<char> ans(N, '?');
  for (auto it = loc.begin(); it != loc.end(); it++) {
    int d = wrap(it->second - now);
    if (ans[d] != '?') {
      printf("!\n");
      return 0;
    }
    ans[d] = it->first;
  }
  for (char c : ans) {
    printf("%c", c);
  }
  printf("\n");
  return 0;
}
//~ right
