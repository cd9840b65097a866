#include "../../../../src/scenes/walker/walker.h"

void key_down(Walker *game)
{
  KeyList *held = &game->held;
  int key = game->key;
  int at = list_find(held, key);
  if (at >= 0)
    list_remove(held, at);
  list_add(held, key);
}
