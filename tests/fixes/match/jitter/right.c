#include "../../../../src/scenes/court/court.h"

/* Stays still while the ball is within one step. */
void opponent(Court *game)
{
  double gap = game->ball.y - game->right.y;

  if (game->ball.x > 275 && fabs(gap) >= game->follower.speed)
    step_by(game, copysign(game->follower.speed, gap));
}
