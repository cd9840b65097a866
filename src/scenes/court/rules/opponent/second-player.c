#include "../../court.h"

void opponent(Court *game)
{
  double target = game->right.y;

  game->two_players = true;
  if (game->input.held.up)
    target -= 100;
  if (game->input.held.down)
    target += 100;

  glide(game, target, game->left.top_speed);
}
