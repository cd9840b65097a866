#include "../../../../src/scenes/drop/drop.h"

void hit_floor(Drop *game)
{
  Ball *b = &game->ball;
  double depth = b->y + b->radius - game->floor.top;
  if (depth >= 0 && b->vy > 0) {
    b->y = game->floor.top - b->radius;
    b->vy *= -game->share;
    if (fabs(b->vy) < 4)
      b->vy = 0;
  }
}
