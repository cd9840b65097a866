#include "play/runs.h"

#include "play/history.h"
#include "play/present.h"
#include "play/studies.h"

#include <string.h>

void play_begin_run(Play *play, GArray *script)
{
  Steering *steering = &play->steering;
  GArray *kept = script && script->len > 0 ? g_array_copy(script) : NULL;
  for (guint i = 0; kept && i < kept->len; i++)
    g_array_index(kept, Event, i).from_demo = true;
  g_clear_pointer(&steering->script, g_array_unref);
  steering->script = kept;
  steering->taken_over_at = kept ? NEVER_TICK : 0;

  g_clear_pointer(&play->variation.events, g_array_unref);
  play->variation.events = kept ? g_array_copy(kept) : events_new();
  play->clock.tick = play->clock.end = 0;
  play_emit(play, PLAY_BEGAN);
  play_rebuild(play);
  play_changed(play, CHANGED_STEERING);
  play_go(play, 0);
}

void play_use_variation(Play *play, const Variation *variation)
{
  variation_clear(&play->variation);
  play->variation = variation_new();
  play->steering = (Steering){.script = play->steering.script};
  if (!variation)
    return;
  play->variation.seed = variation->seed;
  memcpy(play->variation.rules, variation->rules, sizeof variation->rules);
  if (variation->settings)
    g_array_append_vals(play->variation.settings, variation->settings->data,
                        variation->settings->len);
}

void play_show_run(Play *play, const Variation *variation)
{
  play_use_variation(play, variation);
  play->steering.only_shows = true;
  play_begin_run(play, variation->events ? variation->events : play->piece.demo);
}

static void show_same_tick(Play *play)
{
  play_go(play, play->clock.tick);
  play_settle(play);
}

void play_rerun(Play *play)
{
  play_rebuild(play);
  show_same_tick(play);
}

void play_set_mode(Play *play, Mode mode)
{
  if (mode == play->mode)
    return;
  play->mode = mode;
  studies_outdate(play);
  play_changed(play, CHANGED_MODE | CHANGED_RULES | CHANGED_DIFFERENCE);
  show_same_tick(play);
}
