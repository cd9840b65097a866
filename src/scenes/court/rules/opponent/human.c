#include "../../court.h"

static void decide(Court *game)
{
  Mind *mind = &game->mind;

  if (game->heading_right && !mind->decided)
    mind->will_miss =
      random_chance(&game->random, game->human.chance);
  mind->decided = game->heading_right;
}

void opponent(Court *game)
{
  Random *dice = &game->random;
  double target = game->right.target;
  double away = game->right.x - game->ball.x;

  decide(game);
  if (game->heading_right && away < game->human.distance) {
    target = game->arrival;
    if (game->mind.will_miss)
      /* Aims just wide, toward the middle. */
      target += target < 200 ? 50 : -50;
  } else if (random_chance(dice, 1 / game->tick_rate)) {
    /* About once a second, it wanders. */
    target = random_between(dice, 100, 300);
  }

  glide(game, target, game->right.top_speed);
}
