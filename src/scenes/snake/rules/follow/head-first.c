#include "../../snake.h"

void follow(Snake *game)
{
  for (int i = 1; i < game->length; i++)
    game->body[i] = game->body[i - 1];
}
