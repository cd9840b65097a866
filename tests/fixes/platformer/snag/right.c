#include "../../../../src/scenes/platformer/platformer.h"

void move(Platformer *game)
{
  Player *player = &game->player;

  player->y += player->vy;
  double lift = way_out(game).y;
  player->y += lift;
  player->on_ground = lift < 0;
  if (lift != 0)
    player->vy = 0;

  player->x += player->vx;
  if (way_out(game).x != 0) {
    player->x -= player->vx;
    player->vx = 0;
  }
}
