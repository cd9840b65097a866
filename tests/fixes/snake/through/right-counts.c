#include "../../../../src/scenes/snake/snake.h"

void bite(Snake *game)
{
  int here = 0;
  for (int i = 0; i < game->length; i++)
    here += same(game->body[0], game->body[i]);
  game->dead = game->dead || here > 1;
}
