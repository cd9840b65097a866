#include "scenes/race/computer.h"

bool race_is_frozen(Lag lag, int tick)
{
  double every = round(lag.every * RACE_TICKS_A_SECOND);
  if (!(lag.length > 0 && every > 0 && tick > every))
    return false;
  double since = fmod(tick, every);
  return since > 0 && since < round(lag.length / 1000 * RACE_TICKS_A_SECOND);
}

bool computer_wait(Computer *computer, int tick, bool frozen)
{
  computer->progress += CLAMP(computer->fps, 0, RACE_TICKS_A_SECOND);
  if (frozen || computer->progress < RACE_TICKS_A_SECOND)
    return false;

  computer->progress = fmod(computer->progress, RACE_TICKS_A_SECOND);
  computer->frame_time = (double)(tick - computer->frame_tick) / RACE_TICKS_A_SECOND;
  computer->frame_tick = tick;
  computer->frames++;
  return true;
}

void computer_load(const Computer *computer, Race *game)
{
  game->player = computer->player;
  game->frame_time = computer->frame_time;
  game->dt = computer->dt;
  game->updates = computer->updates;
  game->saved = computer->saved;
}

void computer_store(Computer *computer, const Race *game)
{
  computer->player = game->player;
  computer->dt = game->dt;
  computer->updates = game->updates;
  computer->saved = game->saved;
}

Keys computer_take_keys(Computer *computer, Keys held)
{
  held.left |= (computer->tapped & KEY_BIT(KEY_LEFT)) != 0;
  held.right |= (computer->tapped & KEY_BIT(KEY_RIGHT)) != 0;
  held.up |= (computer->tapped & KEY_BIT(KEY_UP)) != 0;
  held.space |= (computer->tapped & KEY_BIT(KEY_SPACE)) != 0;
  computer->tapped = 0;
  return held;
}
