#include "../../../../src/scenes/walker/walker.h"

void lose_focus(Walker *game)
{
  KeyList *held = &game->held;
  game->has_focus = false;
  for (int i = 0; i < held->count; i++)
    list_remove(held, i);
}
