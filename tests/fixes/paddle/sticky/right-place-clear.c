#include "../../../../src/scenes/court/court.h"

/* Puts back the line that was taken out. */
void hit(Court *game)
{
  Ball *ball = &game->ball;

  ball->angle = 2 * PI - ball->angle;
  ball->x = face_of(game->paddle, ball->radius + 1);
}
