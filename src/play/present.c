#include "play/present.h"

#include "play/difference.h"
#include "play/halting.h"
#include "play/history.h"
#include "play/studies.h"
#include "play/watching.h"

static void settle(Play *play);

static gboolean resume(void *data)
{
  Play *play = data;
  play->resumer = 0;
  settle(play);
  return G_SOURCE_REMOVE;
}

/* From a tick that lies beyond a fault. */
static void turn_back(Play *play)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++) {
    if (!shown[i]->on_its_way)
      continue;
    play->clock.tick = MAX(shown[i]->now.tick, 0);
    shown[i]->on_its_way = false;
    g_array_set_size(shown[i]->behind, 0);
  }
}

static void go_on_when_idle(Play *play)
{
  if (!play->resumer)
    play->resumer = g_idle_add(resume, play);
}

void play_deal_with_setback(Play *play, const GError *error)
{
  if (error && play->halts) {
    play_halt(play, error);
    play_set_playing(play, false);
  }
  if (!error || play->halts) {
    go_on_when_idle(play);
    return;
  }

  gboolean mended = FALSE;
  play_emit(play, PLAY_FAILED, error, &mended);
  if (mended) {
    play_rebuild(play);
    play_go(play, play->clock.tick);
    return;
  }
  g_clear_handle_id(&play->resumer, g_source_remove);
  turn_back(play);
  play_set_playing(play, false);
  play_emit(play, PLAY_NOTICE, error->message);
}

bool play_lags(const Play *play)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++)
    if (shown[i]->on_its_way)
      return true;
  return false;
}

static bool bring_tracks(Play *play, int tick, GError **error)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++)
    if (shown[i]->on_its_way && !track_go(shown[i], tick, error))
      return false;
  return true;
}

bool play_go(Play *play, int tick)
{
  Clock *clock = &play->clock;
  g_autoptr(GError) error = NULL;
  play_leave_line(play);
  for (Version version = 0; version < VERSION_COUNT; version++)
    if (play_shows(play, version))
      play->tracks[version]->on_its_way = true;
  play_changed(play, CHANGED_TICK);
  if (!bring_tracks(play, tick, &error))
    play_deal_with_setback(play, error);
  if (error)
    return false;

  bool jumped = tick != clock->tick + 1;
  clock->tick = tick;
  clock->end = MAX(clock->end, tick);
  if (jumped)
    play_emit(play, PLAY_JUMPED);
  return true;
}

static bool sliders_wait_for_next_tick(const Play *play)
{
  const GArray *events = play->variation.events;
  int tick = play->clock.tick;
  for (guint i = events_first_after(events, tick); i < events_first_after(events, tick + 1); i++)
    if (event_changes_value(&g_array_index(events, Event, i)))
      return tick == play->clock.end || scene_is_game(play->scene);
  return false;
}

static bool arrive(Play *play, GError **error)
{
  if (!play_lags(play))
    return true;
  play_changed(play, CHANGED_CLOCK);
  return bring_tracks(play, play->clock.tick, error);
}

static bool catch_up(Play *play, GError **error)
{
  bool looks_ahead =
    (!play->clock.playing || play->steering.dragging) && play->suspense == SUSPENSE_NONE;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  /* A new piece is shown first, where looking ahead may be slow. */
  if (looks_ahead && play->unannounced & CHANGED_PIECE && pace_limits(&play->pace, shown[0]->run)) {
    looks_ahead = false;
    go_on_when_idle(play);
  }
  for (int i = 0; i < count; i++) {
    if (shown[i]->now.tick != play->clock.tick)
      return true;
    if (sliders_wait_for_next_tick(play) && !track_peek(shown[i], error))
      return false;
    /* A running game does not wait for the whole of its look-ahead. */
    if (looks_ahead && !track_look_ahead(shown[i], error) && (*error || !play->clock.playing))
      return false;
    if (looks_ahead && !track_trace(shown[i], play_watched(play)) && !play->clock.playing)
      return false;
  }
  if (!studies_catch_up(play, settle, error) || !difference_catch_up(play, error))
    return false;
  play_emit(play, PLAY_SETTLED);
  return true;
}

static void settle(Play *play)
{
  g_autoptr(GError) error = NULL;
  g_clear_handle_id(&play->resumer, g_source_remove);
  bool arrived = arrive(play, &error);
  /* A play halts only at a fault that it comes to, not at one that it sees ahead. */
  if (!arrived || (!catch_up(play, &error) && !(error && play->halts)))
    play_deal_with_setback(play, error);
  else if (play->halt.error && play->clock.tick > play_halt_tick(play))
    play_forget_halt(play);
  play_changed(play, CHANGED_TICK);
  play_announce(play);
}

void play_settle(Play *play)
{
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++)
    track_forget_ahead(shown[i]);
  settle(play);
}

/* Gliding on from a whole tick means computing the next at once. */
void play_show_whole_tick(Play *play)
{
  play->clock.owed = play->piece.smooth ? 1 : 0;
}

void play_set_playing(Play *play, bool playing)
{
  if (playing != play->clock.playing)
    play_changed(play, CHANGED_CLOCK);
  if (playing)
    play_leave_line(play);
  play->clock.playing = playing;
  play_show_whole_tick(play);
}
