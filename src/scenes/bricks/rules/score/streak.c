#include "../../bricks.h"

void score(Bricks *game)
{
  game->streak += 1;
  game->score += game->streak;

  game->extra_speed += game->speed_gain;
  game->extra_speed = fmin(game->extra_speed, 4);
}
