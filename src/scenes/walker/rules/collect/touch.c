#include "../../walker.h"

void collect(Walker *game)
{
  Circle *coin = &game->coin;
  double dx = coin->x - game->player.x;
  double dy = coin->y - game->player.y;
  double distance = sqrt(dx * dx + dy * dy);

  if (distance <= game->player.radius + coin->radius) {
    game->score += 1;
    coin->x = random_between(&game->random, 30, 520);
    coin->y = random_between(&game->random, 60, 370);
  }
}
