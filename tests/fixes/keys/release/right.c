#include "../../../../src/scenes/walker/walker.h"

void key_up(Walker *game)
{
  int kept = 0;
  for (int i = 0; i < game->held.count; i++)
    if (game->held.keys[i] != game->key)
      game->held.keys[kept++] = game->held.keys[i];
  game->held.count = kept;
}
