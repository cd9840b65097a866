#include "../../platformer.h"

void patrol(Platformer *game)
{
  for (int i = 0; i < ENEMY_COUNT; i++) {
    Enemy *enemy = &game->enemies[i];
    /* Just past its front, which is 10 from its centre. */
    double nose = enemy->x + copysign(12, enemy->vx);
    char ahead = tile_at(game, nose, enemy->y);
    char below = tile_at(game, nose, enemy->y + TILE);

    if (ahead == '#' || ahead == '^' || below != '#')
      enemy->vx = -enemy->vx;
    if (enemy->alive)
      enemy->x += enemy->vx;
  }
}
