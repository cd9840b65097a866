#include "../../../../src/scenes/court/court.h"

void opponent(Court *game)
{
  if (game->ball.x > 275)
    glide(game, game->ball.y, game->follower.speed);
}
