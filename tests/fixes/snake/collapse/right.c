#include "../../../../src/scenes/snake/snake.h"

void follow(Snake *game)
{
  Cell in_front = game->body[0];
  for (int i = 1; i < game->length; i++) {
    Cell was = game->body[i];
    game->body[i] = in_front;
    in_front = was;
  }
}
