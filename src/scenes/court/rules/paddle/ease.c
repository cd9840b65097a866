#include "../../court.h"

void paddle(Court *game)
{
  Paddle *paddle = &game->left;
  double gap = paddle->target - paddle->y;

  paddle->y += gap * game->ease;
}
