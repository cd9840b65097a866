#include "../../drop.h"

void hoops(Drop *game)
{
  Ball *ball = &game->ball;
  Hoop *hoop = &game->hoop;

  hoop->x -= hoop->speed;
  if (hoop->x > ball->x)
    return;

  double reach = fabs(ball->y - hoop->y) + ball->radius;
  if (reach <= hoop->size / 2)
    game->streak += 1;
  else
    game->streak = 0;

  hoop->x = 550;
  hoop->y = random_between(&game->random, 100, 210);
  hoop->size = fmax(120 - 6 * game->streak, 50);
}
