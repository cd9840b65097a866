#include "../../snake.h"

void bonus(Snake *game)
{
  if (game->bonus > 0)
    game->bonus -= 1;

  if (game->ate) {
    game->score += game->bonus;
    game->bonus = 0;
    if (game->apples % 3 == 0)
      game->bonus = 25;
  }
}
