#include "../../race.h"

static void meet(Race *game, Barrel *barrel)
{
  if (game->player.vy > 0) {
    /* A rebound a little weaker than a jump. */
    game->player.vy = -0.8 * game->launch;
    game->score += 1;
    barrel->vx = 0;
  } else if (game->safe_time <= 0) {
    game->lives -= 1;
    game->safe_time = 1.5;
  }
}

void crash(Race *game)
{
  Player *player = &game->player;

  game->safe_time = fmax(game->safe_time - game->dt, 0);
  for (int i = 0; i < BARREL_COUNT; i++) {
    Barrel *barrel = &game->barrels[i];
    double reach = player->radius + BARREL_RADIUS;
    double gap =
      hypot(player->x - barrel->x, player->y - game->ground);
    if (barrel->vx != 0 && gap < reach)
      meet(game, barrel);
  }
}
