#include "../../../../src/scenes/walker/walker.h"

void key_up(Walker *game)
{
  int place = list_find(&game->held, game->key);

  if (place > 0)
    list_remove(&game->held, place);
}
