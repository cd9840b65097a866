#include "../../court.h"

void move(Court *game)
{
  double share = 1 / game->substeps;

  game->ball.x += share * game->ball.vx;
  game->ball.y += share * game->ball.vy;

  game->moved += share;
  /* Rounding can leave the shares just short of 1. */
  game->unfinished = game->moved < 0.999;
}
