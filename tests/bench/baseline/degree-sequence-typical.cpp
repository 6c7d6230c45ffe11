// The typical write-up, with scanf and std::sort: what the pasted file is measured against.
#include <algorithm>
#include <cstdio>

static int degrees[1000];

static bool is_graphical(int n) {
  for (; n > 0; n--) {
    std::sort(degrees, degrees + n);
    int top = degrees[n - 1];
    if (degrees[0] < 0 || top > n - 1) return false;
    for (int i = 1; i <= top; i++) degrees[n - 1 - i]--;
  }
  return true;
}

int main() {
  int cases, n;
  scanf("%d", &cases);
  while (cases--) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &degrees[i]);
    puts(is_graphical(n) ? "yes" : "no");
  }
}
