#include "../../../../src/scenes/court/court.h"

/* Forgets that a paddle on the right faces the other way. */
void hit(Court *game)
{
  if (game->ball.angle > PI)
    game->ball.angle = 2 * PI - game->ball.angle;
}
