#include "../../court.h"

void opponent(Court *game)
{
  double target = 200;

  if (game->heading_right)
    target = game->ball.y;

  glide(game, target, game->right.top_speed);
}
