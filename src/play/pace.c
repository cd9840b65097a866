#include "play/pace.h"

enum {
  TICKS_IN_ONE_GO = 8,
};

bool pace_limits(const Pace *pace, const Run *run)
{
  return pace && pace->slice > 0 && !machine_is_built_in(run_machine(run));
}

int pace_grant(Pace *pace, const Run *run, int wanted)
{
  if (!pace_limits(pace, run))
    return wanted;
  gint64 now = g_get_monotonic_time();
  if (!pace->deadline)
    pace->deadline = now + pace->slice;
  return now < pace->deadline ? MIN(wanted, TICKS_IN_ONE_GO) : 0;
}

bool pace_approach(Pace *pace, Run *run, int tick, GError **error)
{
  for (int known = run_nearest_known(run, tick); known < tick;) {
    State passing;
    int ticks = pace_grant(pace, run, tick - known);
    known += ticks;
    if (ticks == 0 || !run_seek(run, known, &passing, error))
      return false;
  }
  return true;
}

void pace_start_slice(Pace *pace)
{
  pace->deadline = 0;
}
