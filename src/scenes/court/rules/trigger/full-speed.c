#include "../../court.h"

void trigger(Court *game)
{
  Paddle paddle = game->paddle;
  Spin *spin = &game->spin;
  /* The 0.001 allows for rounding. */
  bool fast = fabs(paddle.vy) > paddle.top_speed - 0.001;

  spin->way = 0;
  spin->age = 0;
  if (fast && random_chance(&game->random, spin->chance)) {
    if (paddle.vy > 0)
      spin->way = -paddle.facing;
    else
      spin->way = paddle.facing;
  }
}
