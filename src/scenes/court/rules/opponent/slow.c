#include "../../court.h"

void opponent(Court *game)
{
  double target = 200;

  if (game->heading_right)
    target = game->arrival;

  glide(game, target, game->slow.speed);
}
