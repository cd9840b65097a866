#include "../../snake.h"

void place_food(Snake *game)
{
  game->food.x = random_below(&game->random, COLUMNS);
  game->food.y = random_below(&game->random, ROWS);
}
