// A wrong solution to Tian Ji's horse race, to try --stress on. It passes the statement's sample.
#include <algorithm>
#include <cstdio>

int tian[2000], king[2000];

int main() {
  int n;
  while (scanf("%d", &n) == 1 && n > 0) {
    for (int i = 0; i < n; i++) scanf("%d", &tian[i]);
    for (int i = 0; i < n; i++) scanf("%d", &king[i]);
    std::sort(tian, tian + n);
    std::sort(king, king + n);
    int total = 0, slowest = 0, fastest = n - 1;
    for (int king_index = n - 1; king_index >= 0; king_index--) {
      // The mistake: a draw is not always worth taking.
      int tian_index = tian[fastest] >= king[king_index] ? fastest-- : slowest++;
      if (tian[tian_index] > king[king_index]) total += 200;
      if (tian[tian_index] < king[king_index]) total -= 200;
    }
    printf("%d\n", total);
  }
}
