/* The tutor's runs: which are on show, and making them anew when the rules or the start change. */
#include "store/setup.h"
#include "tutor/inner.h"

#include <string.h>

int tutor_shown(const Tutor *tutor, Track *shown[VERSION_COUNT])
{
  int count = 0;
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (mode_shows(tutor->mode, tutor->step, version))
      shown[count++] = tutor->tracks[version];
  return count;
}

Track *tutor_first_shown(const Tutor *tutor)
{
  bool buggy = mode_shows(tutor->mode, tutor->step, VERSION_BUGGY);
  return tutor->tracks[buggy ? VERSION_BUGGY : VERSION_FIXED];
}

Variation tutor_variation(const Tutor *tutor, Version version)
{
  Variation variation = tutor->variation;
  for (int feature = 0; feature < MAX_FEATURES; feature++)
    if (editing_rule(tutor, version, feature))
      variation.rules[feature] = editing_rule(tutor, version, feature);
  return variation;
}

void tutor_forget_after(Tutor *tutor, int tick)
{
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (tutor->tracks[version])
      track_forget_after(tutor->tracks[version], tick);
  difference_forget_after(tutor, tick);
  goal_forget_after(tutor, tick);
}

void tutor_rebuild(Tutor *tutor)
{
  const Step *step = tutor->step;
  for (Version version = step->bug ? 0 : VERSION_FIXED; version < VERSION_COUNT; version++) {
    Variation variation = tutor_variation(tutor, version);
    Track *track = track_new(step, version, &variation);

    /* The old findings stay on show until the new ones are ready. */
    g_autoptr(Track) old = g_steal_pointer(&tutor->tracks[version]);
    if (old) {
      track->findings = old->findings;
      track->has_findings = old->has_findings;
    }
    tutor->tracks[version] = track;
  }
  difference_forget_after(tutor, BEFORE_START);
  goal_forget_after(tutor, BEFORE_START);
  studies_outdate(tutor);
  tutor_changed(tutor, CHANGED_RULES);
}

void tutor_begin_run(Tutor *tutor, GArray *script)
{
  Steering *steering = &tutor->steering;
  GArray *kept = script && script->len > 0 ? g_array_copy(script) : NULL;
  for (guint i = 0; kept && i < kept->len; i++)
    g_array_index(kept, Event, i).from_demo = true;
  g_clear_pointer(&steering->script, g_array_unref);
  steering->script = kept;
  steering->taken_over_at = kept ? NEVER_TICK : 0;

  g_clear_pointer(&tutor->variation.events, g_array_unref);
  tutor->variation.events = kept ? g_array_copy(kept) : events_new();
  tutor->clock.tick = tutor->clock.end = 0;
  tutor->guessing.guess = NULL;
  tutor_rebuild(tutor);
  tutor_changed(tutor, CHANGED_STEERING | CHANGED_TASKS);
  clock_go(tutor, 0);
}

void tutor_use_variation(Tutor *tutor, const Variation *variation)
{
  variation_clear(&tutor->variation);
  tutor->variation = variation_new();
  tutor->steering = (Steering){.script = tutor->steering.script};
  if (!variation)
    return;
  tutor->variation.seed = variation->seed;
  memcpy(tutor->variation.rules, variation->rules, sizeof variation->rules);
  if (variation->settings)
    g_array_append_vals(tutor->variation.settings, variation->settings->data,
                        variation->settings->len);
}

void tutor_show_run(Tutor *tutor, const Variation *variation)
{
  tutor_use_variation(tutor, variation);
  tutor->steering.only_shows = true;
  tutor_begin_run(tutor, variation->events ? variation->events : tutor->step->demo);
}

static void show_same_tick(Tutor *tutor)
{
  clock_go(tutor, tutor->clock.tick);
  clock_settle(tutor);
}

void tutor_rerun(Tutor *tutor)
{
  tutor_rebuild(tutor);
  show_same_tick(tutor);
}

void tutor_set_mode(Tutor *tutor, Mode mode)
{
  if (mode == tutor->mode)
    return;
  tutor->mode = mode;
  studies_outdate(tutor);
  tutor_changed(tutor, CHANGED_MODE | CHANGED_RULES | CHANGED_DIFFERENCE | CHANGED_TASKS);
  show_same_tick(tutor);
}

void tutor_choose_rule(Tutor *tutor, int feature, const Rule *rule)
{
  editing_stop(tutor, feature);
  tutor->variation.rules[feature] = rule;
  setup_keep_choice(tutor->progress, tutor->step, feature, rule);
  setup_keep_own_rule(tutor->progress, tutor->step, feature, false);
  tutor->steering.acted = true;
  tutor_rerun(tutor);
}
