#include "../../walker.h"

void walk(Walker *game)
{
  double dx = 0;
  double dy = 0;

  if (list_has(&game->held, LEFT))
    dx -= 1;
  if (list_has(&game->held, RIGHT))
    dx += 1;
  if (list_has(&game->held, UP))
    dy -= 1;
  if (list_has(&game->held, DOWN))
    dy += 1;

  game->player.x += dx * game->speed;
  game->player.y += dy * game->speed;
}
