#include "../../race.h"

void coin(Race *game)
{
  Player *player = &game->player;
  Point *place = &game->coin;
  double dx = place->x - player->x;
  double dy = place->y - (player->y - player->radius);

  if (hypot(dx, dy) > player->radius + COIN_RADIUS)
    return;

  double away = random_between(&game->random, 40, 220);
  double height = random_between(&game->random, 20, 170);
  /* On the other side of the middle, 275. */
  place->x = place->x < 275 ? 275 + away : 275 - away;
  place->y = game->ground - height;
  game->score += 1;
}
