#include "court.h"

void move(Court *game)
{
  Ball *ball = &game->ball;
  double wind = game->lesson.wind;
  double drag = game->lesson.drag;

  ball->vx += wind * drag;
  ball->x += ball->vx;
  ball->y += ball->vy;
}
