#include "tutor/clock.h"

#include "tutor/inner.h"
#include "tutor/tasks.h"

/* After a stall, the time beyond this is skipped, so that the game does not race to catch up. */
static const double LONGEST_FRAME_SECONDS = 0.1;

static void deal_with_failure(Tutor *tutor, const GError *error)
{
  if (editing_give_up(tutor, error)) {
    tutor_rebuild(tutor);
    clock_go(tutor, tutor->clock.tick);
    return;
  }
  clock_set_playing(tutor, false);
  tutor_add_notice(tutor, error->message);
}

bool clock_go(Tutor *tutor, int tick)
{
  Clock *clock = &tutor->clock;
  Track *shown[VERSION_COUNT];
  int count = tutor_shown(tutor, shown);
  tutor_changed(tutor, CHANGED_TICK);
  for (int i = 0; i < count; i++) {
    g_autoptr(GError) error = NULL;
    if (!track_go(shown[i], tick, &error)) {
      deal_with_failure(tutor, error);
      return false;
    }
  }

  if (tick != clock->tick + 1 && tutor->step->loop)
    watch_begin(&clock->loop, tutor->step->loop, tick + 1);
  clock->tick = tick;
  clock->end = MAX(clock->end, tick);
  return true;
}

static bool sliders_wait_for_next_tick(const Tutor *tutor)
{
  const GArray *events = tutor->variation.events;
  int tick = tutor->clock.tick;
  for (guint i = events_first_after(events, tick); i < events_first_after(events, tick + 1); i++)
    if (event_changes_value(&g_array_index(events, Event, i)))
      return tick == tutor->clock.end;
  return false;
}

static bool catch_up(Tutor *tutor, GError **error)
{
  bool looks_ahead =
    (!tutor->clock.playing || tutor->steering.dragging) && !tutor_withholds_truth(tutor);
  Track *shown[VERSION_COUNT];
  int count = tutor_shown(tutor, shown);
  for (int i = 0; i < count; i++) {
    if (shown[i]->now.tick != tutor->clock.tick)
      return true;
    g_array_set_size(shown[i]->ahead, 0);
    if ((sliders_wait_for_next_tick(tutor) && !track_peek(shown[i], error)) ||
        (looks_ahead && !track_look_ahead(shown[i], error)))
      return false;
  }
  return studies_catch_up(tutor, error) && goal_catch_up(tutor, error) &&
         difference_catch_up(tutor, error);
}

void clock_settle(Tutor *tutor)
{
  g_autoptr(GError) error = NULL;
  if (!catch_up(tutor, &error))
    deal_with_failure(tutor, error);
  if (tutor->clock.playing || tutor->steering.acted)
    tutor_note_visit(tutor);
  tutor_changed(tutor, CHANGED_TICK);
  tutor_announce(tutor);
}

/* A paused stage shows its tick whole. Gliding on from there means computing the next at once. */
static void show_whole_tick(Tutor *tutor)
{
  tutor->clock.owed = tutor->step->smooth ? 1 : 0;
}

void clock_set_playing(Tutor *tutor, bool playing)
{
  if (playing != tutor->clock.playing)
    tutor_changed(tutor, CHANGED_CLOCK);
  tutor->clock.playing = playing;
  show_whole_tick(tutor);
}

void tutor_play(Tutor *tutor)
{
  question_skip(tutor);
  clock_set_playing(tutor, true);
  clock_settle(tutor);
}

void tutor_pause(Tutor *tutor)
{
  clock_set_playing(tutor, false);
  clock_settle(tutor);
}

void tutor_play_or_pause(Tutor *tutor)
{
  if (tutor->clock.playing)
    tutor_pause(tutor);
  else
    tutor_play(tutor);
}

void tutor_seek(Tutor *tutor, int tick)
{
  question_skip(tutor);
  clock_set_playing(tutor, false);
  if (clock_go(tutor, CLAMP(tick, 0, MAX_TICKS)))
    question_follow(tutor);
  clock_settle(tutor);
}

void tutor_restart(Tutor *tutor)
{
  if (tutor->step->shuffle && tutor->asking.phase != QUESTION_RUNNING)
    tutor->variation.seed = g_random_int();
  tutor->steering.only_shows = false;
  steering_restart(tutor);
  show_whole_tick(tutor);
  clock_settle(tutor);
}

void tutor_set_speed(Tutor *tutor, double speed)
{
  tutor->clock.speed = speed;
  tutor_changed(tutor, CHANGED_CLOCK);
  tutor_announce(tutor);
}

static bool should_loop(Tutor *tutor)
{
  const Steering *steering = &tutor->steering;
  if (!tutor->step->loop)
    return false;
  Readings readings;
  Track *track = tutor_first_shown(tutor);
  readings_take(&readings, tutor->lesson->scene, &track->now,
                track->has_findings ? &track->findings : NULL);
  watch_see(&tutor->clock.loop, &readings);
  return watch_is_met(&tutor->clock.loop) && !steering->wants_control && !steering->only_shows &&
         tutor->asking.phase != QUESTION_RUNNING;
}

static bool has_learners_events(const Tutor *tutor)
{
  const GArray *script = tutor->steering.script;
  return tutor->variation.events->len > (script ? script->len : 0);
}

/* An untouched run would come out the same, so it is only rewound and keeps its history. */
static void loop(Tutor *tutor)
{
  if (has_learners_events(tutor))
    steering_restart(tutor);
  else
    clock_go(tutor, 0);
  show_whole_tick(tutor);
}

/* Says whether the clock may go on in this frame. */
static bool play_one_tick(Tutor *tutor)
{
  if (tutor->clock.tick == MAX_TICKS) {
    clock_set_playing(tutor, false);
    tutor_notify(tutor, _("This run is as long as a run can be. Restart it to go on."));
    return false;
  }
  if (!clock_go(tutor, tutor->clock.tick + 1))
    return false;
  goal_follow(tutor);
  difference_follow(tutor);
  if (question_follow(tutor)) {
    clock_set_playing(tutor, false);
    return false;
  }
  if (!should_loop(tutor))
    return true;
  loop(tutor);
  return false;
}

void tutor_pass_time(Tutor *tutor, double seconds)
{
  Clock *clock = &tutor->clock;
  if (!clock->playing)
    return;
  double rate = state_tick_rate(&tutor_first_shown(tutor)->now, tutor->lesson->scene);
  clock->owed += clamp(seconds, 0, LONGEST_FRAME_SECONDS) * rate * clock->speed;
  if (clock->owed < 1)
    return;

  do
    clock->owed--;
  while (play_one_tick(tutor) && clock->owed >= 1);
  clock_settle(tutor);
}

double tutor_share(const Tutor *tutor)
{
  return tutor->clock.playing ? fmin(tutor->clock.owed, 1) : 1;
}

int tutor_timeline_length(const Tutor *tutor)
{
  int length = MAX(tutor->step->ticks, 60);
  while (length < tutor->clock.end)
    length *= 2;
  return MIN(length, MAX_TICKS);
}
