#include "../../../../src/scenes/walker/walker.h"

void key_down(Walker *game)
{
  if (game->key <= DOWN && !list_has(&game->held, game->key))
    list_add(&game->held, game->key);
}
