/* Ticks a second, seeking, history and look-ahead, for each lesson's last and fullest step. */
#include "play/track.h"
#include "support/play.h"

static double milliseconds_since(gint64 start)
{
  return (double)(g_get_monotonic_time() - start) / 1000;
}

/* The pointer moves at every tick, and a key goes down or up about three times a second. */
static GArray *restless_events(const Step *step, int ticks, int rate)
{
  Controls controls = machine_controls(&step->machine);
  GArray *events = events_new();
  Random random = {1};
  KeySet held = 0;
  for (int tick = 1; tick <= ticks; tick++) {
    /* A pointer is heard once a frame at most. */
    if (controls.pointer && tick % MAX(rate / 100, 1) == 0)
      events_add(events, event_pointer(tick, (Point){275 + 200 * sin(tick / 47.0),
                                                     200 + 150 * sin(tick / 31.0)}));
    Key key = random_below(&random, KEY_ENTER);
    if (controls.keys & KEY_BIT(key) && random_chance(&random, 9.0 / rate)) {
      events_add(events, event_key(tick, held & KEY_BIT(key) ? EVENT_RELEASE : EVENT_PRESS, key));
      held ^= KEY_BIT(key);
    }
  }
  return events;
}

/* Each is the best of three, so that another program's moment on the processor is not counted. */
static double slowest_seek(Track *track, int ticks)
{
  Random random = {2};
  double slowest = 0;
  for (int i = 0; i < 200; i++) {
    int tick = random_below(&random, ticks);
    double best = G_MAXDOUBLE;
    for (int attempt = 0; attempt < 3; attempt++) {
      track_go(track, (tick + ticks / 2) % ticks, NULL);
      gint64 start = g_get_monotonic_time();
      track_go(track, tick, NULL);
      best = fmin(best, milliseconds_since(start));
    }
    slowest = fmax(slowest, best);
  }
  return slowest;
}

static void measure(const Step *step, int hours)
{
  State state;
  step_start(step, NULL, &state);
  int rate = (int)state_tick_rate(&state, step->machine.scene);
  int ticks = hours * 3600 * rate;
  Variation variation = {.seed = 1, .events = restless_events(step, ticks, rate)};
  g_autoptr(Track) track = track_new(step_piece(step), VERSION_FIXED, &variation);

  gint64 start = g_get_monotonic_time();
  run_seek(track->run, ticks, &state, NULL);
  double millions = ticks / milliseconds_since(start) / 1000;
  double seek = slowest_seek(track, ticks);
  start = g_get_monotonic_time();
  for (int i = 0; i < 100; i++) {
    track_forget_ahead(track);
    track_look_ahead(track, NULL);
  }

  g_print("%12s/%-8s %3d h %9.1f %9.3f %9.1f %11.3f\n", step->lesson->id, step->id, hours, millions,
          seek, (double)run_history_size(track->run) / 1e6, milliseconds_since(start) / 100);
  variation_clear(&variation);
}

static void measure_if_last(const Step *step)
{
  if (!step->free_play)
    return;
  measure(step, 1);
  measure(step, 10);
}

int main(void)
{
  g_print("%27s %9s %9s %9s %11s\n", "run", "Mticks/s", "seek ms", "MB", "ahead ms");
  for_each_built_in_step(measure_if_last);
  return 0;
}
