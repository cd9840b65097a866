#include "../../../../src/scenes/drop/drop.h"

void move(Drop *game)
{
  float middle = game->ball.vy + game->gravity / 2;
  game->ball.y += middle;
}
