#include "../../walker.h"

void collect(Walker *game)
{
  Circle *coin = &game->coin;
  double dx = coin->x - game->player.x;
  double dy = coin->y - game->player.y;
  double distance = sqrt(dx * dx + dy * dy);

  if (distance <= game->player.radius + coin->radius) {
    Random *random = &game->random;
    game->score += 1;
    coin->x = random_between(random, 30, game->width - 30);
    coin->y = random_between(random, 60, game->height - 30);
  }
}
