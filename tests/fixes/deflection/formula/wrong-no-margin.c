#include "../../../../src/scenes/court/court.h"

/* Even, but takes no notice of the margin. */
void deflect(Court *game)
{
  double part = (game->ball.y - game->paddle.y) / 35;
  double angle = PI / 2 + part * PI / 3;

  game->ball.angle =
    game->paddle.facing > 0 ? angle : 2 * PI - angle;
}
