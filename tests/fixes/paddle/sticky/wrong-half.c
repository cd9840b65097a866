#include "../../../../src/scenes/court/court.h"

/* Keeps to the front half of the box, where a ball can rattle
 * just as well. */
void hit(Court *game)
{
  if (game->ball.x > game->paddle.x)
    game->ball.angle = 2 * PI - game->ball.angle;
}
