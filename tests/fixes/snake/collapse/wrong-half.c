#include "../../../../src/scenes/snake/snake.h"

/* Goes the right way, but stops short of the neck. */
void follow(Snake *game)
{
  for (int i = game->length - 1; i > 1; i--)
    game->body[i] = game->body[i - 1];
}
