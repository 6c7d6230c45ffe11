// The typical write-up, with scanf and std::sort: what the pasted file is measured against.
#include <algorithm>
#include <cstdio>

static int tian[2000], king[2000];

int main() {
  int n;
  while (scanf("%d", &n) == 1 && n > 0) {
    for (int i = 0; i < n; i++) scanf("%d", &tian[i]);
    for (int i = 0; i < n; i++) scanf("%d", &king[i]);
    std::sort(tian, tian + n);
    std::sort(king, king + n);
    int score = 0, t_slow = 0, t_fast = n - 1, k_slow = 0, k_fast = n - 1;
    while (t_slow <= t_fast) {
      if (tian[t_fast] > king[k_fast]) score++, t_fast--, k_fast--;
      else if (tian[t_slow] > king[k_slow]) score++, t_slow++, k_slow++;
      else score -= tian[t_slow++] < king[k_fast--];
    }
    printf("%d\n", score * 200);
  }
}
