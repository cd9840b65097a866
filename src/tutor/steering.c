#include "tutor/steering.h"

#include "draw/marks.h"
#include "tutor/inner.h"

void steering_add(Tutor *tutor, Event event)
{
  events_add(tutor->variation.events, event);
  tutor_forget_after(tutor, event.tick - 1);
}

/* Keys that history has down, but that no finger is on, would otherwise stick. */
static void match_real_keys(Tutor *tutor)
{
  const Input *input = state_input(&tutor_first_shown(tutor)->now, tutor->lesson->scene);
  for (Key key = 0; key < KEY_COUNT; key++) {
    bool held = tutor->steering.held & KEY_BIT(key);
    if (held != keys_have(&input->held, key))
      steering_add(tutor,
                   event_key(tutor->clock.tick + 1, held ? EVENT_PRESS : EVENT_RELEASE, key));
  }
}

void steering_branch(Tutor *tutor)
{
  Steering *steering = &tutor->steering;
  Clock *clock = &tutor->clock;
  if (clock->tick == clock->end)
    return;

  GArray *events = tutor->variation.events;
  g_array_set_size(events, events_first_after(events, clock->tick));
  tutor_forget_after(tutor, clock->tick);
  clock->end = clock->tick;
  if (steering->taken_over_at <= clock->tick) {
    match_real_keys(tutor);
    return;
  }

  guint first = events_first_after(steering->script, clock->tick);
  g_array_append_vals(events, (const Event *)steering->script->data + first,
                      steering->script->len - first);
  steering->taken_over_at = NEVER_TICK;
  tutor_changed(tutor, CHANGED_STEERING);
}

static void take_over(Tutor *tutor)
{
  Steering *steering = &tutor->steering;
  if (!steering->wants_control)
    tutor_changed(tutor, CHANGED_STEERING);
  steering->wants_control = steering->acted = true;
  if (steering->taken_over_at != NEVER_TICK)
    return;

  GArray *events = tutor->variation.events;
  guint kept = events_first_after(events, tutor->clock.tick);
  for (guint i = kept; i < events->len; i++)
    if (!g_array_index(events, Event, i).from_demo)
      g_array_index(events, Event, kept++) = g_array_index(events, Event, i);
  g_array_set_size(events, kept);
  tutor_forget_after(tutor, tutor->clock.tick);

  steering->taken_over_at = tutor->clock.tick + 1;
  steering->only_shows = false;
  match_real_keys(tutor);
  tutor_changed(tutor, CHANGED_STEERING | CHANGED_TASKS);
}

Controls tutor_controls(const Tutor *tutor)
{
  return machine_controls(run_machine(tutor_first_shown(tutor)->run));
}

bool tutor_is_playable(const Tutor *tutor)
{
  Controls controls = tutor_controls(tutor);
  return controls.keys || controls.pointer;
}

bool tutor_demo_is_playing(const Tutor *tutor)
{
  return tutor->steering.taken_over_at == NEVER_TICK && tutor_is_playable(tutor);
}

void tutor_press(Tutor *tutor, Key key)
{
  steering_branch(tutor);
  take_over(tutor);
  if (tutor_controls(tutor).keys & KEY_BIT(key)) {
    tutor->steering.held |= KEY_BIT(key);
    steering_add(tutor, event_key(tutor->clock.tick + 1, EVENT_PRESS, key));
  }
  clock_settle(tutor);
}

/* Letting go is no reason to lose history, so in the past it goes at history's end. */
static void let_go(Tutor *tutor, Event event)
{
  if (tutor->steering.taken_over_at == NEVER_TICK)
    return;
  event.tick = tutor->clock.end + 1;
  steering_add(tutor, event);
  clock_settle(tutor);
}

void tutor_release(Tutor *tutor, Key key)
{
  tutor->steering.held &= ~KEY_BIT(key);
  if (tutor_controls(tutor).keys & KEY_BIT(key))
    let_go(tutor, event_key(0, EVENT_RELEASE, key));
}

void tutor_blur(Tutor *tutor)
{
  bool any_held = tutor->steering.held != 0;
  tutor->steering.held = 0;
  if (any_held)
    let_go(tutor, (Event){.kind = EVENT_BLUR});
}

void tutor_point(Tutor *tutor, Point pointer)
{
  const Clock *clock = &tutor->clock;
  /* A pointer that is only passing over the stage must not spoil what the step is showing. */
  if (!clock->playing || clock->tick < clock->end || !tutor->steering.wants_control ||
      tutor_demo_is_playing(tutor) || !tutor_controls(tutor).pointer)
    return;
  tutor->steering.acted = true;
  steering_add(tutor, event_pointer(clock->tick + 1, pointer));
  tutor_announce(tutor);
}

bool tutor_arrows_point(const Tutor *tutor)
{
  Controls controls = tutor_controls(tutor);
  return controls.pointer && !(controls.keys & ARROW_KEYS);
}

/* In the middle, if it has not been anywhere yet. */
static Point latest_pointer(const Tutor *tutor)
{
  const GArray *events = tutor->variation.events;
  for (guint i = events_first_after(events, tutor->clock.tick + 1); i-- > 0;)
    if (g_array_index(events, Event, i).kind == EVENT_POINTER)
      return event_point(&g_array_index(events, Event, i));
  return (Point){tutor->lesson->scene->width / 2, tutor->lesson->scene->height / 2};
}

void tutor_nudge_pointer(Tutor *tutor, Point by)
{
  const Scene *scene = tutor->lesson->scene;
  steering_branch(tutor);
  take_over(tutor);
  Point moved = point_add(latest_pointer(tutor), by);
  Point inside = {clamp(moved.x, 0, scene->width), clamp(moved.y, 0, scene->height)};
  steering_add(tutor, event_pointer(tutor->clock.tick + 1, inside));
  clock_settle(tutor);
}

void tutor_watch_demo(Tutor *tutor)
{
  tutor->steering.wants_control = tutor->steering.only_shows = false;
  question_skip(tutor);
  steering_restart(tutor);
  clock_set_playing(tutor, true);
  clock_settle(tutor);
}

void steering_restart(Tutor *tutor)
{
  if (tutor->steering.shows_case) {
    variation_clear(&tutor->variation);
    tutor->variation = variation_new();
  }
  tutor->steering.shows_case = false;
  sliders_carry_over(tutor);
  tutor_begin_run(tutor, tutor->steering.wants_control ? NULL : tutor->step->demo);
  if (tutor->steering.wants_control)
    match_real_keys(tutor);
}
