#include "../../snake.h"

void turn(Snake *game)
{
  if (game->queued > 0) {
    game->heading = game->queue[0];
    game->queue[0] = game->queue[1];
    game->queued -= 1;
  }
}
