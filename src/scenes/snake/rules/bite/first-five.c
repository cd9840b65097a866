#include "../../snake.h"

void bite(Snake *game)
{
  for (int i = 1; i < 5; i++)
    if (same(game->body[0], game->body[i]))
      game->dead = true;
}
