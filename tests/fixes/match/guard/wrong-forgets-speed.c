#include "../../../../src/scenes/court/court.h"

/* Sends every ball back at the serve's pace. */
void hit(Court *game)
{
  game->ball.vx = game->paddle.facing * game->serve.vx;
}
