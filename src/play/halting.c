#include "play/halting.h"

static Track *failing_track(const Play *play)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++)
    if (shown[i]->on_its_way)
      return shown[i];
  return play_first_shown(play);
}

/* For a tick that cannot be shown in the usual way, because `start` fails, or `draw` always does.
 */
static void stand_at(Track *track, int tick)
{
  if (run_seek(track->run, tick, &track->now, NULL))
    state_copy(&track->before, &track->now);
  g_array_set_size(track->behind, 0);
  track->on_its_way = false;
}

int play_halt_tick(const Play *play)
{
  return MAX(error_culprit(play->halt.error)->tick - 1, 0);
}

bool play_is_at_halt(const Play *play)
{
  return play->halt.error && play->clock.tick == play_halt_tick(play) && !play->clock.playing;
}

void play_halt(Play *play, const GError *error)
{
  Clock *clock = &play->clock;
  Track *track = failing_track(play);
  int tick = error_culprit(error)->tick;
  bool fails_before_too = play->halt.error && tick <= play_halt_tick(play) && tick == clock->tick;
  if (!fails_before_too) {
    Clock wanted = {.tick = MAX(clock->tick, tick),
                    .playing = clock->playing && tick <= clock->tick};
    play_forget_halt(play);
    play->halt = (Halt){.error = g_error_copy(error), .track = track, .wanted = wanted};
    clock->tick = play_halt_tick(play);
    clock->end = MAX(clock->end, tick);
  }

  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  /* One that could not start is left as it stands. */
  for (int i = 0; i < count; i++)
    shown[i]->on_its_way |= shown[i]->now.tick != clock->tick && shown[i]->now.tick != BEFORE_START;
  if (fails_before_too || tick == 0)
    stand_at(track, clock->tick);
  play_changed(play, CHANGED_HALT | CHANGED_TICK | CHANGED_CLOCK);
}

void play_release_halt(Play *play)
{
  if (!play_is_at_halt(play))
    return;
  play->clock.tick = play->halt.wanted.tick;
  play->clock.playing = play->halt.wanted.playing;
  play_changed(play, CHANGED_CLOCK);
}
