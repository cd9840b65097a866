#include "i18n/spelling.h"

#include <stdbool.h>
#include <string.h>

enum {
  LONGEST_COMPARED = 48,
};

const char *name_at(Names names, int index)
{
  return *(const char *const *)((const char *)names.rows + (size_t)index * names.row_size);
}

int slips_between(const char *a, const char *b)
{
  int a_length = (int)strnlen(a, LONGEST_COMPARED);
  int b_length = (int)strnlen(b, LONGEST_COMPARED);
  int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {0};

  for (int i = 0; i <= a_length; i++) {
    for (int j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        slips[i][j] = i + j;
        continue;
      }
      bool differ = g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]);
      int best = MIN(slips[i - 1][j], slips[i][j - 1]) + 1;
      best = MIN(best, slips[i - 1][j - 1] + differ);
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        best = MIN(best, slips[i - 2][j - 2] + 1);
      slips[i][j] = best;
    }
  }
  return slips[a_length][b_length];
}

const char *names_nearest(Names names, const char *name)
{
  const char *nearest = NULL;
  int length = (int)strnlen(name, LONGEST_COMPARED);
  int fewest = 2 + length / 4;
  for (int i = 0; i < names.count; i++) {
    if (ABS(length - (int)strnlen(name_at(names, i), LONGEST_COMPARED)) >= fewest)
      continue;
    int slips = slips_between(name, name_at(names, i));
    if (slips < fewest) {
      fewest = slips;
      nearest = name_at(names, i);
    }
  }
  return nearest;
}
