/* Compares what the game did with what the fingers asked for. */
#include "scenes/numbers.h"
#include "scenes/walker/model.h"

enum {
  /* The strip stops after this many ticks in which nothing happens, so that it can be read. */
  QUIET_BEATS = 12,
};

void walker_measure_list(WalkerState *state)
{
  const KeyList *held = &state->game.held;
  int rightly_held = 0;
  state->list.missing = 0;
  for (int key = LEFT; key <= P; key++) {
    if (walker_key_is_down(state, key) && list_has(held, key))
      rightly_held++;
    else if (walker_key_is_down(state, key))
      state->list.missing++;
  }
  state->list.stuck = CLAMP(held->count, 0, LIST_ROOM) - rightly_held;
}

static bool goes_toward(Point step, int across, int down)
{
  double reach = fmax(fabs(step.x), fabs(step.y));
  if (reach <= TINY)
    return across == 0 && down == 0;
  return fabs(step.x / reach - across) < 0.01 && fabs(step.y / reach - down) < 0.01;
}

void walker_measure_stride(WalkerState *state)
{
  const Walker *game = &state->game;
  Stride *stride = &state->stride;
  int across = walker_key_is_down(state, RIGHT) - walker_key_is_down(state, LEFT);
  int down = walker_key_is_down(state, DOWN) - walker_key_is_down(state, UP);

  stride->step = (Point){game->player.x - stride->from.x, game->player.y - stride->from.y};
  stride->from = (Point){game->player.x, game->player.y};
  stride->length = sqrt(stride->step.x * stride->step.x + stride->step.y * stride->step.y);
  stride->pace = game->speed != 0 ? stride->length / game->speed : 0;
  stride->astray = !game->paused && !goes_toward(stride->step, across, down);
}

static bool is_in_field(const Walker *game)
{
  Circle player = game->player;
  return player.x >= 0 && player.x <= game->width && player.y >= 0 && player.y <= game->height;
}

void walker_extend_strip(WalkerState *state)
{
  Strip *strip = &state->strip;
  Beat beat = strip->now;
  beat.key_down = state->keyboard.down != 0;
  beat.moved = state->stride.length > TINY;
  beat.paused = state->game.paused;
  strip->now = (Beat){0};

  if (beat.news != NEWS_NONE || beat.key_down || (beat.moved && is_in_field(&state->game)))
    strip->quiet_ticks = 0;
  else if (strip->quiet_ticks < QUIET_BEATS)
    strip->quiet_ticks++;
  else
    return;
  strip->beats[strip->next++ % STRIP_BEATS] = beat;
}
