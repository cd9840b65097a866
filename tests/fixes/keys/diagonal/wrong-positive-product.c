#include "../../../../src/scenes/walker/walker.h"

void walk(Walker *game)
{
  KeyList *held = &game->held;
  double dx = list_has(held, RIGHT) - list_has(held, LEFT);
  double dy = list_has(held, DOWN) - list_has(held, UP);
  double speed = game->speed;
  if (dx * dy > 0)
    speed /= sqrt(2);
  game->player.x += dx * speed;
  game->player.y += dy * speed;
}
