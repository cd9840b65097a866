#include "../../../../src/scenes/court/court.h"

/* Never shakes, but has no top speed either. */
void opponent(Court *game)
{
  if (game->ball.x > 275)
    game->right.y = game->ball.y;
}
