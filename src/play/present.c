#include "play/present.h"

#include "play/difference.h"
#include "play/history.h"
#include "play/studies.h"

void play_deal_with_failure(Play *play, const GError *error)
{
  gboolean mended = FALSE;
  play_emit(play, PLAY_FAILED, error, &mended);
  if (mended) {
    play_rebuild(play);
    play_go(play, play->clock.tick);
    return;
  }
  play_set_playing(play, false);
  play_emit(play, PLAY_NOTICE, error->message);
}

bool play_go(Play *play, int tick)
{
  Clock *clock = &play->clock;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  play_changed(play, CHANGED_TICK);
  for (int i = 0; i < count; i++) {
    g_autoptr(GError) error = NULL;
    if (!track_go(shown[i], tick, &error)) {
      play_deal_with_failure(play, error);
      return false;
    }
  }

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
      return tick == play->clock.end;
  return false;
}

static bool catch_up(Play *play, GError **error)
{
  bool looks_ahead =
    (!play->clock.playing || play->steering.dragging) && play->suspense == SUSPENSE_NONE;
  Track *shown[VERSION_COUNT];
  int count = play_shown(play, shown);
  for (int i = 0; i < count; i++) {
    if (shown[i]->now.tick != play->clock.tick)
      return true;
    g_array_set_size(shown[i]->ahead, 0);
    if ((sliders_wait_for_next_tick(play) && !track_peek(shown[i], error)) ||
        (looks_ahead && !track_look_ahead(shown[i], error)))
      return false;
  }
  if (!studies_catch_up(play, play_settle, error) || !difference_catch_up(play, error))
    return false;
  play_emit(play, PLAY_SETTLED);
  return true;
}

void play_settle(Play *play)
{
  g_autoptr(GError) error = NULL;
  if (!catch_up(play, &error))
    play_deal_with_failure(play, error);
  play_changed(play, CHANGED_TICK);
  play_announce(play);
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
  play->clock.playing = playing;
  play_show_whole_tick(play);
}
