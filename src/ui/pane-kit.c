#include "ui/pane-kit.h"

bool is_time_to_show(const Play *play, Changes changes, gint64 *last_shown, int times_a_second)
{
  /* Counting whole periods makes all who ask update in the same frames. */
  gint64 period = g_get_monotonic_time() / (G_USEC_PER_SEC / times_a_second);
  if (play->clock.playing && changes == CHANGED_TICK && period == *last_shown)
    return false;
  *last_shown = period;
  return play->scene != NULL;
}
