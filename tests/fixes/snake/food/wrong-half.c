#include "../../../../src/scenes/snake/snake.h"

/* Picks again, but never checks the new cell against the
 * segments already passed. */
void place_food(Snake *game)
{
  for (int i = 0; i < game->length; i++) {
    if (i == 0 || same(game->body[i], game->food)) {
      game->food.x = random_below(&game->random, COLUMNS);
      game->food.y = random_below(&game->random, ROWS);
    }
  }
}
