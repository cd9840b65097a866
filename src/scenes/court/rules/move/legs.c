#include "../../court.h"

void move(Court *game)
{
  Ball *ball = &game->ball;
  double top = game->wall.top + ball->radius;
  double bottom = game->wall.bottom - ball->radius;
  double share = 1 - game->moved;
  double y = ball->y + share * ball->vy;

  if (y < top || y > bottom) {
    y = clamp(y, top, bottom);
    share = clamp((y - ball->y) / ball->vy, 0, share);
    game->unfinished = true;
  }

  ball->x += share * ball->vx;
  ball->y = y;
  game->moved += share;
}
