#include "../../../../src/scenes/drop/drop.h"

void hit_floor(Drop *game)
{
  Ball *ball = &game->ball;
  double depth = ball->y + ball->radius - game->floor.top;

  double rebound = ball->vy * game->share;
  if (depth > 0) {
    ball->y -= depth;
    ball->vy = rebound <= game->rest_speed ? 0 : -rebound;
  }
}
