#include "../../race.h"

static void send(Race *game, Barrel *barrel)
{
  Random *random = &game->random;
  double side = random_chance(random, 0.5) ? 1 : -1;
  double speed = random_between(random, 90, 150);

  /* Off the screen, whose middle is 275. */
  barrel->x = 275 + side * random_between(random, 340, 560);
  /* Each point adds 4 pixels a second. */
  barrel->vx = -side * (speed + 4.0 * game->score);
}

void barrels(Race *game)
{
  for (int i = 0; i < BARREL_COUNT; i++) {
    Barrel *barrel = &game->barrels[i];
    barrel->x += barrel->vx * game->dt;

    /* 20 pixels past a side, it is out of play. */
    if ((barrel->vx > 0 && barrel->x > 570) ||
        (barrel->vx < 0 && barrel->x < -20))
      barrel->vx = 0;
    /* Two at first, a third at 6 points, a fourth at 12. */
    if (barrel->vx == 0 && game->score >= 6 * (i - 1))
      send(game, barrel);
  }
}
