#include "../../../../src/scenes/snake/snake.h"

static bool on_snake(Snake *game)
{
  for (int i = 0; i < game->length; i++)
    if (same(game->body[i], game->food))
      return true;
  return false;
}

void place_food(Snake *game)
{
  for (int tries = 0; tries < 100; tries++) {
    game->food.x = random_below(&game->random, COLUMNS);
    game->food.y = random_below(&game->random, ROWS);
    if (!on_snake(game))
      return;
  }
}
