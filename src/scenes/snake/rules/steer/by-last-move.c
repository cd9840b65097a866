#include "../../snake.h"

void steer(Snake *game)
{
  if (!opposite(game->wanted, game->last_move))
    game->heading = game->wanted;
}
