#include "../../court.h"

static void decide(Court *game)
{
  Mind *mind = &game->mind;

  if (game->heading_right && !mind->decided)
    mind->will_miss =
      random_chance(&game->random, game->blunder.chance);
  mind->decided = game->heading_right;
}

void opponent(Court *game)
{
  double target = 200;

  decide(game);
  if (game->heading_right) {
    target = game->arrival;
    if (game->mind.will_miss)
      /* Aims 90 pixels wide, toward the middle. */
      target += target < 200 ? 90 : -90;
  }

  glide(game, target, game->right.top_speed);
}
