/* Wrong: no chance is left. */
#include "../../../../src/scenes/snake/snake.h"

static bool taken(Snake *game, int n, int from)
{
  for (int i = from; i < game->length; i++)
    if (game->body[i].y * COLUMNS + game->body[i].x == n)
      return true;
  return false;
}
void place_food(Snake *game)
{
  int n = 0;
  while (n < CELLS - 1 && taken(game, n, 0))
    n++;
  game->food.x = n % COLUMNS;
  game->food.y = n / COLUMNS;
}
