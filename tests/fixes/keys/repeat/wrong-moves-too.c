#include "../../../../src/scenes/walker/walker.h"

void key_down(Walker *game)
{
  KeyList *held = &game->held;
  int key = game->key;
  if (!list_has(held, key))
    list_add(held, key);
  if (key == LEFT)
    game->player.x -= game->speed;
  if (key == RIGHT)
    game->player.x += game->speed;
  if (key == UP)
    game->player.y -= game->speed;
  if (key == DOWN)
    game->player.y += game->speed;
}
