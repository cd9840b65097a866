#include "../../../../src/scenes/snake/snake.h"

/* Walks on from a random cell to the first free one. */
void place_food(Snake *game)
{
  bool taken[CELLS] = {false};
  for (int i = 0; i < game->length; i++)
    taken[game->body[i].y * COLUMNS + game->body[i].x] = true;

  int cell = random_below(&game->random, CELLS);
  while (taken[cell])
    cell = (cell + 1) % CELLS;
  game->food.x = cell % COLUMNS;
  game->food.y = cell / COLUMNS;
}
