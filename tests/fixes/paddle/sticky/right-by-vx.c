#include "../../../../src/scenes/court/court.h"

/* Writes vx, though speed and angle lead in this lesson. */
void hit(Court *game)
{
  game->ball.vx =
    copysign(game->ball.vx, game->paddle.facing);
}
