#include "../../snake.h"

void follow(Snake *game)
{
  for (int i = game->length - 1; i > 0; i--)
    game->body[i] = game->body[i - 1];
}
