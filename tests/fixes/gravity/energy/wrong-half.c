#include "../../../../src/scenes/drop/drop.h"

void move(Drop *game)
{
  game->ball.y += game->ball.vy + 0.5;
}
