#include "../../../../src/scenes/walker/walker.h"

void walk(Walker *game)
{
  int dx = list_has(&game->held, RIGHT) -
           list_has(&game->held, LEFT);
  int dy =
    list_has(&game->held, DOWN) - list_has(&game->held, UP);
  double step = dx && dy ? game->speed * 0.7 : game->speed;

  game->player.x += dx * step;
  game->player.y += dy * step;
}
