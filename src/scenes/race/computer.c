#include "scenes/race/computer.h"

bool race_is_frozen(Lag lag, int tick)
{
  double every = round(lag.every * RACE_TICKS_A_SECOND);
  if (!(lag.length > 0 && every > 0 && tick > every))
    return false;
  double since = fmod(tick - 1, every) + 1;
  return since < round(lag.length / 1000 * RACE_TICKS_A_SECOND);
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

Input computer_take_input(Computer *computer, Input input)
{
  input.pressed = (Keys){0};
  for (Key key = 0; computer->tapped && key < KEY_COUNT; key++) {
    if (computer->tapped & KEY_BIT(key)) {
      keys_put(&input.held, key, true);
      keys_put(&input.pressed, key, true);
    }
  }
  computer->tapped = 0;
  return input;
}
