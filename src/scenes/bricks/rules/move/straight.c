#include "../../bricks.h"

void move(Bricks *game)
{
  Ball *ball = &game->ball;

  ball->old_x = ball->x;
  ball->old_y = ball->y;
  ball->x += ball->vx;
  ball->y += ball->vy;
}
