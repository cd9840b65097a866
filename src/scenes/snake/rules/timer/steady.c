#include "../../snake.h"

void timer(Snake *game)
{
  game->timer += 1;
  game->time_to_move = game->timer >= game->pace;

  if (game->time_to_move)
    game->timer = 0;
}
