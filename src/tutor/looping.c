#include "tutor/looping.h"

static void watch_from_here(Tutor *tutor)
{
  if (tutor->step->loop)
    watch_begin(&tutor->loop, tutor->step->loop, tutor->play->clock.tick + 1);
}

static gboolean is_over(Tutor *tutor)
{
  if (!tutor->step->loop)
    return FALSE;
  Readings readings;
  const Track *track = play_first_shown(tutor->play);
  readings_take(&readings, tutor->step->machine.scene, &track->now,
                track->has_findings ? &track->findings : NULL);
  watch_see(&tutor->loop, &readings);
  return watch_is_met(&tutor->loop);
}

void looping_observe_play(Tutor *tutor)
{
  play_connect(tutor->play, PLAY_JUMPED, G_CALLBACK(watch_from_here), tutor);
  play_connect(tutor->play, PLAY_IS_OVER, G_CALLBACK(is_over), tutor);
}
