#include "../../../../src/scenes/walker/walker.h"

void key_up(Walker *game)
{
  KeyList *held = &game->held;
  int key = game->key;
  if (key != DOWN)
    list_remove(held, list_find(held, key));
}
