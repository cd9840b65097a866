/* Right: each free cell gets a fair chance in one pass. */
#include "../../../../src/scenes/snake/snake.h"

static bool taken(Snake *game, Cell cell, int first, int end)
{
  for (int i = first; i < end; i++)
    if (same(game->body[i], cell))
      return true;
  return false;
}

void place_food(Snake *game)
{
  int seen = 0;
  for (int k = 0; k < CELLS; k++) {
    Cell c = {k % COLUMNS, k / COLUMNS};
    if (!taken(game, c, 0, game->length) &&
        random_below(&game->random, ++seen) == 0)
      game->food = c;
  }
}
