#include "play/steering.h"

#include "draw/marks.h"
#include "game/state.h"
#include "play/history.h"
#include "play/present.h"

void steering_add(Play *play, Event event)
{
  events_add(play->variation.events, event);
  play_forget_after(play, event.tick - 1);
}

void steering_match_real_keys(Play *play)
{
  const Input *input = state_input(&play_first_shown(play)->now, play->scene);
  for (Key key = 0; key < KEY_COUNT; key++) {
    bool held = play->steering.held & KEY_BIT(key);
    if (held != keys_have(&input->held, key))
      steering_add(play, event_key(play->clock.tick + 1, held ? EVENT_PRESS : EVENT_RELEASE, key));
  }
}

void steering_branch(Play *play)
{
  Steering *steering = &play->steering;
  Clock *clock = &play->clock;
  if (clock->tick == clock->end)
    return;

  GArray *events = play->variation.events;
  g_array_set_size(events, events_first_after(events, clock->tick));
  play_forget_after(play, clock->tick);
  clock->end = clock->tick;
  if (steering->taken_over_at <= clock->tick) {
    steering_match_real_keys(play);
    return;
  }

  guint first = events_first_after(steering->script, clock->tick);
  g_array_append_vals(events, (const Event *)steering->script->data + first,
                      steering->script->len - first);
  steering->taken_over_at = NEVER_TICK;
  play_changed(play, CHANGED_STEERING);
}

/* They would undo this one, part of the way along the path that it shows. */
static void drop_later_changes(GArray *events, Event change)
{
  guint kept = events_first_after(events, change.tick);
  for (guint i = kept; i < events->len; i++) {
    const Event *event = &g_array_index(events, Event, i);
    if (event->from_demo || !event_changes_value(event) || event->subject != change.subject)
      g_array_index(events, Event, kept++) = *event;
  }
  g_array_set_size(events, kept);
}

void steering_change_value(Play *play, Event event)
{
  if (scene_is_game(play->scene))
    drop_later_changes(play->variation.events, event);
  else
    steering_branch(play);
  play->steering.acted = true;
  steering_add(play, event);
}

static void take_over(Play *play)
{
  Steering *steering = &play->steering;
  if (!steering->wants_control)
    play_changed(play, CHANGED_STEERING);
  steering->wants_control = steering->acted = true;
  if (steering->taken_over_at != NEVER_TICK)
    return;

  GArray *events = play->variation.events;
  guint kept = events_first_after(events, play->clock.tick);
  for (guint i = kept; i < events->len; i++)
    if (!g_array_index(events, Event, i).from_demo)
      g_array_index(events, Event, kept++) = g_array_index(events, Event, i);
  g_array_set_size(events, kept);
  play_forget_after(play, play->clock.tick);

  steering->taken_over_at = play->clock.tick + 1;
  steering->only_shows = false;
  steering_match_real_keys(play);
  play_changed(play, CHANGED_STEERING);
}

Controls play_controls(const Play *play)
{
  const Track *track = play_first_shown(play);
  Controls controls = machine_controls(run_machine(track->run));
  /* A game's text does not show which keys it means by held(player.key). */
  if (scene_is_game(play->scene))
    controls.keys |= game_state(&track->now)->asked;
  return controls;
}

/* Nothing that is on show would be spoilt by input now. */
static bool is_live_game(const Play *play)
{
  return scene_is_game(play->scene) && play->clock.playing && play->clock.tick == play->clock.end &&
         play->steering.taken_over_at != NEVER_TICK;
}

bool play_hears(const Play *play, Key key)
{
  return play_controls(play).keys & KEY_BIT(key) || (key != KEY_SPACE && is_live_game(play));
}

bool play_takes_input(const Play *play)
{
  Controls controls = play_controls(play);
  return controls.keys || controls.pointer;
}

bool play_demo_is_playing(const Play *play)
{
  return play->steering.taken_over_at == NEVER_TICK && play_takes_input(play);
}

void play_press(Play *play, Key key)
{
  steering_branch(play);
  take_over(play);
  if (play_hears(play, key)) {
    play->steering.held |= KEY_BIT(key);
    steering_add(play, event_key(play->clock.tick + 1, EVENT_PRESS, key));
  }
  play_settle(play);
}

/* Letting go is no reason to lose history, so in the past it goes at history's end. */
static void let_go(Play *play, Event event)
{
  if (play->steering.taken_over_at == NEVER_TICK)
    return;
  event.tick = play->clock.end + 1;
  steering_add(play, event);
  play_settle(play);
}

void play_release(Play *play, Key key)
{
  bool was_held = play->steering.held & KEY_BIT(key);
  play->steering.held &= ~KEY_BIT(key);
  if (scene_is_game(play->scene) ? was_held : play_hears(play, key))
    let_go(play, event_key(0, EVENT_RELEASE, key));
}

void play_blur(Play *play)
{
  bool any_held = play->steering.held != 0;
  play->steering.held = 0;
  if (any_held)
    let_go(play, (Event){.kind = EVENT_BLUR});
}

static Point on_stage(const Scene *scene, Point place)
{
  return (Point){clamp(place.x, 0, scene->width), clamp(place.y, 0, scene->height)};
}

void play_point(Play *play, Point pointer)
{
  const Clock *clock = &play->clock;
  /* A pointer that is only passing over the stage must not spoil what the piece is showing. */
  bool is_wanted = play->steering.wants_control || is_live_game(play);
  if (!clock->playing || clock->tick < clock->end || !is_wanted || play_demo_is_playing(play) ||
      !play_controls(play).pointer)
    return;
  play->steering.acted = true;
  steering_add(play, event_pointer(clock->tick + 1, scene_is_game(play->scene)
                                                      ? on_stage(play->scene, pointer)
                                                      : pointer));
  play_announce(play);
}

bool play_arrows_point(const Play *play)
{
  Controls controls = play_controls(play);
  return controls.pointer && !(controls.keys & ARROW_KEYS);
}

/* In the middle, if it has not been anywhere yet. */
static Point latest_pointer(const Play *play)
{
  const GArray *events = play->variation.events;
  for (guint i = events_first_after(events, play->clock.tick + 1); i-- > 0;)
    if (g_array_index(events, Event, i).kind == EVENT_POINTER)
      return event_point(&g_array_index(events, Event, i));
  return (Point){play->scene->width / 2, play->scene->height / 2};
}

void play_nudge_pointer(Play *play, Point by)
{
  steering_branch(play);
  take_over(play);
  Point moved = point_add(latest_pointer(play), by);
  steering_add(play, event_pointer(play->clock.tick + 1, on_stage(play->scene, moved)));
  play_settle(play);
}
