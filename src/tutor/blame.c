/* Finds which of the learner's rules it was that failed, when several are running. */
#include "tutor/inner.h"

enum {
  SECONDS_SEARCHED_AHEAD = 4,
};

static bool advance_one(const Machine *machine, State *state, const GArray *events)
{
  guint first = events_first_after(events, state->tick);
  guint end = events_first_after(events, state->tick + 1);
  Batch batch = {.ticks = 1,
                 .events = end > first ? &g_array_index(events, Event, first) : NULL,
                 .event_count = (int)(end - first)};
  return machine_advance(machine, state, &batch, NULL);
}

int blame_rule(const Tutor *tutor)
{
  const Track *track = tutor_first_shown(tutor);
  const Machine *edited = run_machine(track->run);
  const GArray *events = tutor->variation.events;
  State state = track->now;
  int last = tutor->clock.end +
             (int)(SECONDS_SEARCHED_AHEAD * state_tick_rate(&state, tutor->lesson->scene));
  while (advance_one(edited, &state, events))
    if (state.tick > last)
      return -1;

  /* Their rules go back in one at a time, in the tick's order, until that tick fails again. */
  Machine machine = step_machine(tutor->step, VERSION_BUGGY, &tutor->variation);
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    State trial = state;
    machine.rules[feature] = edited->rules[feature];
    if (editing_rule(tutor, VERSION_BUGGY, feature) && !advance_one(&machine, &trial, events))
      return feature;
  }
  return -1;
}
