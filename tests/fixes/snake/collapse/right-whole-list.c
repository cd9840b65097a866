#include "../../../../src/scenes/snake/snake.h"

void follow(Snake *game)
{
  for (int i = CELLS - 1; i > 0; i--)
    game->body[i] = game->body[i - 1];
}
