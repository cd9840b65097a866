#include "../../../../src/scenes/walker/walker.h"

void lose_focus(Walker *game)
{
  game->has_focus = false;
  for (int key = LEFT; key <= DOWN; key++)
    if (list_has(&game->held, key))
      list_remove(&game->held, list_find(&game->held, key));
}
