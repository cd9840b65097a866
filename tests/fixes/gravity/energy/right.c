#include "../../../../src/scenes/drop/drop.h"

void move(Drop *game)
{
  double next_vy = game->ball.vy + game->gravity;
  game->ball.y += (game->ball.vy + next_vy) / 2;
}
