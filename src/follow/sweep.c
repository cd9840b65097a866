#include "follow/sweep.h"

G_STATIC_ASSERT(MAX_FEATURES <= sizeof(FeatureSet) * CHAR_BIT);

static bool is_cancelled(const Sweep *sweep)
{
  return g_cancellable_is_cancelled(sweep->search->cancellable);
}

static void look(const Tick *tick, Phase phase, void *data)
{
  Sweep *sweep = data;
  if (phase == PHASE_NEW_TICK)
    sweep->next_act = 0;
  if (sweep->look && !tick->error)
    sweep->look(sweep, phase);
}

static bool pass_act_on(const Act *act, const void *game, void *data)
{
  Sweep *sweep = data;
  sweep->saw(sweep, act, game);
  return !is_cancelled(sweep);
}

static void before_rule(const Tick *tick, int feature, void *data)
{
  Sweep *sweep = data;
  sweep->feature = feature;
  sweep->player = tick->player;
  bool is_wanted = sweep->followed & ONLY_FEATURE(feature) || scene_is_game(tick->machine->scene);
  if (is_wanted && !is_cancelled(sweep) && !tick->error &&
      (!sweep->tripwire || tripwire_is_tripped(sweep->tripwire, tick, feature))) {
    Witness witness = {.saw = pass_act_on, .data = sweep, .next_number = sweep->next_act};
    follow_call(sweep->search->follower, tick, &sweep->feature, &witness);
    sweep->next_act = witness.next_number;
  }
}

bool sweep_run(Sweep *sweep, Stretch stretch, GError **error)
{
  State state;
  if (!run_seek(sweep->search->run, stretch.first - 1, &state, error))
    return false;
  sweep->state = &state;
  Watcher watcher = {.before_rule = before_rule, .after = look, .data = sweep};
  run_watch(sweep->search->run, stretch.first, stretch.last, watcher, &state, NULL);
  sweep->state = NULL;
  return !g_cancellable_set_error_if_cancelled(sweep->search->cancellable, error);
}

Spot sweep_spot(const Sweep *sweep, const Act *act)
{
  return (Spot){
    .tick = sweep->state->tick, .act = act->number, .feature = sweep->feature, .line = act->line};
}

static int length_at(int distance)
{
  return MIN(7 * distance + 1, SNAPSHOT_EVERY);
}

/* A stretch that starts just after a snapshot costs nothing to seek. */
Stretch stretch_before(Stretch stretch, int origin)
{
  int last = stretch.first - 1;
  int after_snapshot = last > 0 ? (last - 1) / SNAPSHOT_EVERY * SNAPSHOT_EVERY + 1 : 0;
  return (Stretch){MAX(stretch.first - length_at(origin - stretch.first), after_snapshot), last};
}

Stretch stretch_after(Stretch stretch, int origin, int last_tick)
{
  return (Stretch){stretch.last + 1,
                   MIN(stretch.last + length_at(stretch.last - origin), last_tick)};
}

bool search_reach(const Search *search, int *tick, GError **error)
{
  State state;
  g_autoptr(GError) fault = NULL;
  for (int reached = 0; !g_cancellable_set_error_if_cancelled(search->cancellable, error);
       reached += SNAPSHOT_EVERY) {
    if (!run_seek(search->run, MIN(reached, *tick), &state, &fault))
      *tick = error_culprit(fault)->tick;
    if (fault || reached >= *tick)
      return true;
  }
  return false;
}
