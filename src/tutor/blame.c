#include "tutor/blame.h"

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

int blame_rule(const Play *play)
{
  const Track *track = play_first_shown(play);
  const Machine *edited = run_machine(track->run);
  const GArray *events = play->variation.events;
  State state = track->now;
  int last = play->clock.end + (int)(SECONDS_SEARCHED_AHEAD * state_tick_rate(&state, play->scene));
  while (advance_one(edited, &state, events))
    if (state.tick > last)
      return -1;

  /* Their rules go back in one at a time, in the tick's order, until that tick fails again. */
  Machine machine = piece_machine(&play->piece, VERSION_BUGGY, &play->variation);
  for (int feature = 0; feature < MAX_FEATURES; feature++) {
    State trial = state;
    machine.rules[feature] = edited->rules[feature];
    if (play->edits[feature] && !advance_one(&machine, &trial, events))
      return feature;
  }
  return -1;
}
