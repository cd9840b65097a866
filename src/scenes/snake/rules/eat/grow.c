#include "../../snake.h"

void eat(Snake *game)
{
  game->ate = same(game->body[0], game->food);

  if (game->ate) {
    Cell tail = game->body[game->length - 1];
    game->body[game->length] = tail;
    game->length += 1;
    game->apples += 1;
    game->score += 5;
  }
}
