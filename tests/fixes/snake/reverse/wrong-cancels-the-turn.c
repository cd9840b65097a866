#include "../../../../src/scenes/snake/snake.h"

void steer(Snake *game)
{
  bool back = opposite(game->wanted, game->last_move);
  game->heading = back ? game->last_move : game->wanted;
}
