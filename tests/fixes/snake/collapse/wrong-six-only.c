#include "../../../../src/scenes/snake/snake.h"

void follow(Snake *game)
{
  for (int i = 5; i > 0; i--)
    game->body[i] = game->body[i - 1];
}
