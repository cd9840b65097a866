#include "../../../../src/scenes/drop/drop.h"

void hit_floor(Drop *game)
{
  Ball *ball = &game->ball;
  double depth = ball->y + ball->radius - game->floor.top;

  if (depth >= 0 && ball->vy > 0) {
    ball->y -= depth;
    if (ball->vy < game->rest_speed)
      ball->vy = 0;
    ball->vy *= -game->share;
  }
}
