#include "../../../../src/scenes/snake/snake.h"

void bite(Snake *game)
{
  for (int i = 1; i < game->length - 1; i++)
    if (same(game->body[0], game->body[i]))
      game->dead = true;
}
