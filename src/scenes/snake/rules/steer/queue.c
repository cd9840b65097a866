#include "../../snake.h"

void steer(Snake *game)
{
  Cell wanted = game->wanted;
  Cell before = game->heading;
  if (game->queued > 0)
    before = game->queue[game->queued - 1];

  bool is_turn =
    !same(wanted, before) && !opposite(wanted, before);

  if (is_turn && game->queued < QUEUE_SIZE) {
    game->queue[game->queued] = wanted;
    game->queued += 1;
  }
}
