#include "../../walker.h"

void key_down(Walker *game)
{
  if (!list_has(&game->held, game->key))
    list_add(&game->held, game->key);
}
