#include "../../../../src/scenes/snake/snake.h"

void bite(Snake *game)
{
  game->dead = false;
  for (int i = 1; i < game->length; i++)
    if (same(game->body[0], game->body[i]))
      game->dead = true;
}
