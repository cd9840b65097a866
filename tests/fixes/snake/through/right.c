#include "../../../../src/scenes/snake/snake.h"

void bite(Snake *game)
{
  for (int i = game->length - 1; i > 0; i--)
    if (same(game->body[0], game->body[i]))
      game->dead = true;
}
