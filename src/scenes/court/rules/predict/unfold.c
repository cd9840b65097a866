#include "../../court.h"

void predict(Court *game)
{
  Ball *ball = &game->ball;
  if (ball->vx == 0)
    return;

  Paddle paddle = ball->vx > 0 ? game->right : game->left;
  double gap = face_of(paddle, ball->radius) - ball->x;
  double y = ball->y + gap / ball->vx * ball->vy;

  double top = game->wall.top + ball->radius;
  double room = game->wall.bottom - ball->radius - top;
  double depth = fmod(fabs(y - top), 2 * room);
  if (depth > room)
    depth = 2 * room - depth;

  game->arrival = top + depth;
}
