#include "../../../../src/scenes/snake/snake.h"

static bool on_snake(Snake *game)
{
  for (int i = 1; i < game->length; i++)
    if (same(game->body[i], game->food))
      return true;
  return false;
}

void place_food(Snake *game)
{
  do {
    game->food.x = random_below(&game->random, COLUMNS);
    game->food.y = random_below(&game->random, ROWS);
  } while (on_snake(game));
}
