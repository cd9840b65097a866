#include "../../../../src/scenes/snake/snake.h"

/* The first turn of each move wins. */
void steer(Snake *game)
{
  bool has_turned = !same(game->heading, game->last_move);
  if (!has_turned && !opposite(game->wanted, game->heading))
    game->heading = game->wanted;
}
