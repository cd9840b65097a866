#include "../../drop.h"

void move(Drop *game)
{
  Ball *ball = &game->ball;

  ball->y += ball->vy;
}
