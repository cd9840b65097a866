#include "store/games/slips.h"

#include <string.h>

enum {
  MINUTES_BETWEEN_VERSIONS = 3,
  BYTES_IN_A_BIG_CUT = 300,
};

/* All that lies between the first byte that changed and the last. */
static size_t bytes_replaced(const char *before, const char *after)
{
  while (*before && *before == *after) {
    before++;
    after++;
  }
  size_t old = strlen(before), new = strlen(after);
  while (old > 0 && new > 0 && before[old - 1] == after[new - 1]) {
    old--;
    new --;
  }
  return old;
}

void slips_watch(Slips *slips, const char *before, const char *after, GPtrArray *versions)
{
  gint64 now = g_get_monotonic_time();
  if (!slips->last_in_passing ||
      now - slips->last_in_passing > MINUTES_BETWEEN_VERSIONS * G_TIME_SPAN_MINUTE) {
    slips->last_in_passing = now;
    g_ptr_array_add(versions, game_version_new(KEPT_IN_PASSING, before));
  }

  if (!slips->longest || strlen(before) >= strlen(slips->longest)) {
    g_free(slips->longest);
    slips->longest = g_strdup(before);
  }
  /* A key that is held down cuts a little at a time. */
  bool has_dwindled = strlen(after) + BYTES_IN_A_BIG_CUT <= strlen(slips->longest) &&
                      strlen(after) < strlen(slips->longest) / 2;
  if (has_dwindled) {
    g_ptr_array_add(versions, game_version_new(KEPT_BEFORE_CUT, slips->longest));
    slips_clear(slips);
  }
  if (bytes_replaced(before, after) > MIN(BYTES_IN_A_BIG_CUT, strlen(before) / 2 + 1))
    g_ptr_array_add(versions, game_version_new(KEPT_BEFORE_CUT, before));
}

void slips_clear(Slips *slips)
{
  g_clear_pointer(&slips->longest, g_free);
}
