#include "../../drop.h"

void hit_floor(Drop *game)
{
  Ball *ball = &game->ball;
  double point = ball->y + ball->radius;
  double depth = point - game->floor.top;

  if (depth >= 0 && depth <= game->floor.thickness) {
    ball->y -= depth;
    ball->vy = 0;
  }
}
