#include "../../snake.h"

void place_food(Snake *game)
{
  for (bool is_free = false; !is_free;) {
    game->food = (Cell){rand() % COLUMNS, rand() % ROWS};
    is_free = true;
    for (int i = 0; i < game->length; i++)
      if (same(game->body[i], game->food))
        is_free = false;
  }
}
