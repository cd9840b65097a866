#include "../../court.h"

void opponent(Court *game)
{
  Random *dice = &game->random;
  double target = game->right.target;
  double away = game->right.x - game->ball.x;

  if (game->heading_right && away < game->late.distance) {
    target = game->arrival;
  } else if (random_chance(dice, 1 / game->tick_rate)) {
    /* About once a second, it wanders. */
    target = random_between(dice, 100, 300);
  }

  glide(game, target, game->right.top_speed);
}
