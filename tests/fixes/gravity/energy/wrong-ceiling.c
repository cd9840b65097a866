#include "../../../../src/scenes/drop/drop.h"

void move(Drop *game)
{
  Ball *ball = &game->ball;

  ball->y = fmax(ball->y + ball->vy, 50);
}
