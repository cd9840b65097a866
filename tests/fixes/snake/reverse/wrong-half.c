#include "../../../../src/scenes/snake/snake.h"

/* Guards a snake that is going across, but not one that is
 * going up or down. */
void steer(Snake *game)
{
  if (game->wanted.x != 0 &&
      game->wanted.x == -game->last_move.x)
    return;
  if (!opposite(game->wanted, game->heading))
    game->heading = game->wanted;
}
