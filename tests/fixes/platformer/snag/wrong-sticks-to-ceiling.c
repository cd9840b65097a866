#include "../../../../src/scenes/platformer/platformer.h"

void move(Platformer *game)
{
  Player *player = &game->player;

  player->x += player->vx;
  double push = way_out(game).x;
  player->x += push;
  if (push != 0)
    player->vx = 0;

  player->y += player->vy;
  push = way_out(game).y;
  player->y += push;
  player->on_ground = push < 0;
  if (push < 0)
    player->vy = 0;
}
