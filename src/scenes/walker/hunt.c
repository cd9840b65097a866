/* The game at the end of the lesson: every coin lets one more spark loose. */
#include "scenes/walker/model.h"

enum {
  HURT_TICKS = 30,
};

void walker_begin_hunt(WalkerState *state)
{
  Walker *game = &state->game;
  game->score = 0;
  game->lives = WALKER_LIVES;
  for (int i = 0; i < MAX_SPARKS; i++)
    game->sparks[i].alive = false;
}

/* It comes in by the corner farthest from the player, who then has time to see it. */
static Spark new_spark(Walker *game)
{
  bool from_left = game->player.x > game->width / 2;
  bool from_top = game->player.y > game->height / 2;
  double across = random_between(&game->random, 0.35, 0.93);
  double down = sqrt(1 - across * across);
  return (Spark){.x = from_left ? 0 : game->width,
                 .y = from_top ? 0 : game->height,
                 .vx = from_left ? across : -across,
                 .vy = from_top ? down : -down,
                 .alive = true};
}

static void let_spark_loose(Walker *game)
{
  for (int i = 0; i < MAX_SPARKS; i++) {
    if (!game->sparks[i].alive) {
      game->sparks[i] = new_spark(game);
      return;
    }
  }
}

void walker_hunt(Tick *tick, WalkerState *state)
{
  Walker *game = &state->game;
  int score = game->score;
  int lives = game->lives;

  tick_run(tick, WALKER_COLLECT);
  if (game->score > score && tick_has(tick, WALKER_SPARKS))
    let_spark_loose(game);
  tick_run(tick, WALKER_SPARKS);

  state->best_score = MAX(state->best_score, game->score);
  if (game->lives < lives)
    state->hurt_ticks = HURT_TICKS;
  else if (state->hurt_ticks > 0)
    state->hurt_ticks--;
}
