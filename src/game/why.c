#include "game/why.h"

enum {
  /* The run is cut into so many stretches, and only the last few usually need following. */
  MOST_SNAPSHOTS = 64,
};

typedef struct {
  const Game *game;
  Location at;
  LastChange *change;
  const Global *global;
  bool is_unsure; /* an act wrote more than it could list */
  Spot unsure_at;
} Lookout;

static bool watch_act(const Act *act, G_GNUC_UNUSED const void *shared, void *data)
{
  Lookout *lookout = data;
  int tick = game_tick(lookout->game) + 1;
  if (last_change_in_act(act, lookout->at, lookout->change)) {
    lookout->change->spot.tick = tick;
  } else if (act->writing_count == MAX_WRITINGS) {
    lookout->unsure_at = (Spot){.tick = tick, .act = act->number, .line = act->line};
    lookout->is_unsure = true;
  }
  return true;
}

static bool follow_one_tick(Game *game, Lookout *lookout, GError **error)
{
  LastChange *change = lookout->change;
  Value before = game_get(game, lookout->global);
  lookout->is_unsure = false;
  if (!game_follow(game, &(Witness){.saw = watch_act, .data = lookout}, error))
    return false;

  if (change->maker == MADE_BY_LINE && change->spot.tick == game_tick(game))
    before = change->after;
  Value after = game_get(game, lookout->global);
  if (lookout->is_unsure && after.bits != before.bits)
    *change = (LastChange){MADE_BY_LINE, lookout->unsure_at, true, before, after};
  return true;
}

static bool advance_to(Game *game, int tick, GError **error)
{
  while (game_tick(game) < tick)
    if (!game_advance(game, NULL, error))
      return false;
  return true;
}

bool game_find_last_change(Game *game, const Global *global, int tick, LastChange *change,
                           GError **error)
{
  int length = tick / MOST_SNAPSHOTS + 1;
  g_autoptr(GPtrArray) snapshots = g_ptr_array_new_with_free_func(g_free);
  while (game_tick(game) < tick) {
    g_ptr_array_add(snapshots, game_save(game));
    if (!advance_to(game, MIN(game_tick(game) + length, tick), error))
      return false;
  }

  *change = (LastChange){.maker = MADE_BY_START, .after = game_get(game, global)};
  Lookout lookout = {
    .game = game, .at = {AREA_KEPT, global->offset}, .change = change, .global = global};
  for (int i = (int)snapshots->len - 1; i >= 0 && !global->is_const; i--) {
    game_restore(game, snapshots->pdata[i]);
    for (int last = MIN(game_tick(game) + length, tick); game_tick(game) < last;)
      if (!follow_one_tick(game, &lookout, error))
        return false;
    if (change->maker == MADE_BY_LINE) {
      game_restore(game, snapshots->pdata[i]);
      return advance_to(game, change->spot.tick - 1, error);
    }
  }
  return true;
}
