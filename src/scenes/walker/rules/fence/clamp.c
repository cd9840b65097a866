#include "../../walker.h"

void fence(Walker *game)
{
  Circle *player = &game->player;
  double r = player->radius;

  player->x = clamp(player->x, r, game->width - r);
  player->y = clamp(player->y, r, game->height - r);
}
